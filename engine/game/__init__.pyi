from .early_questions import FOLLOWING as FOLLOWING, upcoming_questions as upcoming_questions
from .game import Game as Game, Question as Question, Result as Result
from .progress import Answer as Answer, Progress as Progress, Shown as Shown
from .shared_screen import (
    Schedule as Schedule,
    is_first_copy as is_first_copy,
    is_led as is_led,
    is_public as is_public,
    left_by as left_by,
    schedule as schedule,
    seat_left_by as seat_left_by,
    table_log as table_log,
    table_question as table_question,
    table_view as table_view,
)
