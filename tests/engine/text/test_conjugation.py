import pytest

from engine.text.conjugation import FOCUS
from engine.text.english_conjugation import ENGLISH
from engine.text.spanish_conjugation import SPANISH

OTHER = "\x021\x03"


def changed(change, text):
    result = change(text.replace("X", FOCUS).replace("Y", OTHER))
    return result and result.replace(FOCUS, "X").replace(OTHER, "Y")


@pytest.mark.parametrize(
    ("third", "second"),
    [
        ("X tries to run, and gets nowhere.", "X try to run, and get nowhere."),
        ("X no longer has Y.", "X no longer have Y."),
        ("X sinks down, eyes open, and is not there.", "X sink down, eyes open, and are not there."),
        ("X heaves, and Y only tightens the grip.", "X heave, and Y only tightens the grip."),
        ("Y watches how X moves, and sees nothing.", "Y watches how X move, and sees nothing."),
        ("The screen in front of X goes red.", "The screen in front of you goes red."),
        ("At last X turns.", "At last X turn."),
        ("X's hands shake.", "your hands shake."),
        ("It does X no good.", "It does you no good."),
        ("What does X wait for?", "What do you wait for?"),
        ("What is X asked to do?", "What are you asked to do?"),
        ("It is X.", "It is you."),
        ("X hardly breathes.", "X hardly breathe."),
        ("What does X do?", "What do you do?"),
        ('"No," says X, and turns.', '"No," you say, and turn.'),
        ('X shouts "it moves and bites".', 'X shout "it moves and bites".'),
    ],
)
def test_english_second_person(third, second):
    assert changed(ENGLISH.second_person, third) == second


@pytest.mark.parametrize(
    ("third", "second"),
    [
        ("X se agacha y espera.", "X te agachas y esperas."),
        ("X quiere moverse, pero no puede.", "X quieres moverte, pero no puedes."),
        ("X tiembla, y no es de frío.", "X tiemblas, y no es de frío."),
        ("A X se le abren los dedos.", "se te abren los dedos."),
        ("La onda expansiva atraviesa a X.", "La onda expansiva te atraviesa."),
        ("Y intenta tumbar a X.", "Y intenta tumbarte."),
        ("Y registra a X y le quita el arma.", "Y te registra y te quita el arma."),
        ("Y se lo devuelve a X.", "Y te lo devuelve."),
        ("Y se sienta junto a X.", "Y se sienta junto a ti."),
        ("Y ha dado con X.", "Y ha dado contigo."),
        ("Y venda las heridas de X.", "Y venda tus heridas."),
        ("¿Qué hace X?", "¿Qué haces?"),
        ("X busca una salida y no la encuentra.", "X buscas una salida y no la encuentras."),
        ("X cae, Malherida.", "X caes, Malherida."),
        ("X va a llamar y ordenarle que espere.", "X vas a llamar y ordenarle que espere."),
        ("X y Y forcejean.", None),
    ],
)
def test_spanish_second_person(third, second):
    assert changed(SPANISH.second_person, third) == second


@pytest.mark.parametrize(
    ("grammar", "one", "several"),
    [
        (ENGLISH, "X finds a corner, and is still.", "X find a corner, and are still."),
        (SPANISH, "X busca un rincón y se agacha.", "X buscan un rincón y se agachan."),
        (SPANISH, "A X le tiemblan las manos.", "A X les tiemblan las manos."),
    ],
)
def test_plural(grammar, one, several):
    assert changed(grammar.plural, one) == several


def test_spanish_says_e_before_the_sound_i():
    assert SPANISH.tidy("renquea y intenta huir, y hiere") == "renquea e intenta huir, y hiere"


@pytest.mark.parametrize(
    ("grammar", "before", "names", "fitted"),
    [
        (SPANISH, "No se interesa por", "Ana y Bo", "Ana ni por Bo"),
        (SPANISH, "Ya no encuentra a", "Ana y la jefa", "Ana ni a la jefa"),
        (SPANISH, "No duda, y ataca a", "Ana y la jefa", "Ana y a la jefa"),
        (SPANISH, "Golpea a", "Ana, la jefa e Iwu", "Ana, a la jefa y a Iwu"),
        (SPANISH, "Cuesta no mirar lo que queda de", "Ana y Bo", "Ana y Bo"),
        (ENGLISH, "It is hard not to look at what is left of", "Ana and Bo", "Ana and Bo"),
        (ENGLISH, "It does not notice", "Ana and Bo", "Ana or Bo"),
        (ENGLISH, "It does not wait, and attacks", "Ana and Bo", "Ana and Bo"),
    ],
)
def test_a_list_under_a_negative(grammar, before, names, fitted):
    assert grammar.list_after(before, names) == fitted
