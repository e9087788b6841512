### The last word on each character. A key lists the fate and the criteria: see engine/dialogue/epilogues.py.

epilogue_survived_steady_1 = { CAP($who) } files a report of forty pages, all of it true, and is asked to make it shorter.
epilogue_survived_nervous_1 = { CAP($who) } takes a ground-floor room with one door, and sleeps facing it.
epilogue_survived_wry_1 = { CAP($who) } tells it as a funny story, and gets a little further into it each year before stopping.
epilogue_survived_hard_1 = { CAP($who) } signs on again within the month, and will not say why.
epilogue_survived_warm_1 = { CAP($who) } keeps everyone's birthdays, and calls on each, whether or not anyone answers.
epilogue_survived_1 = { CAP($who) } goes home, and finds that it has been left exactly as it was, and cannot stand it.
epilogue_survived_2 = { CAP($who) } lives a long time, and never again sits with a door behind the chair.
epilogue_survived_alone_1 = { CAP($who) } is the only one of the crew to come home, and tires of being called lucky.
epilogue_survived_guilt_1 = { CAP($who) } tells the inquiry that nothing could have been done for { $other }. The inquiry agrees. It does not help.
epilogue_survived_alone_guilt_1 = { CAP($who) } has the whole way home to think about { $other }, and uses it.
epilogue_survived_grudge_1 = { CAP($who) } shakes hands with { $other } at the port, and they never speak again.
epilogue_survived_debt_1 = Every year, on the day, { $who } sends { $other } a bottle with no note.
epilogue_survived_debt_grudge_1 = { CAP($who) } was left, and was fetched, and never settles which of the two to remember.
epilogue_survived_bereft_1 = { CAP($who) } goes to see the family of { $other }, and stands outside for an hour, and goes in.
epilogue_survived_buddy-out_1 = { CAP($who) } takes no berth afterwards unless there is one for { $other } too.
epilogue_survived_panicked_1 = { CAP($who) } is told that anyone would have been afraid, and nods, and goes on knowing who was.
epilogue_survived_errand_1 = Nobody presses { $who } about those missing minutes. The answer is kept ready anyway.
epilogue_survived_downed_1 = The old hurt aches before a door opens, { $who } says, and has been right too often to be teased.

epilogue_dying_1 = { CAP($who) } comes out of it lying flat, and breathing in small sips. It will be close.
epilogue_dying_2 = { CAP($who) } knows nothing of the end, and may yet wake to be told.
epilogue_dying_hard_1 = { CAP($who) } is too badly hurt to stand and too angry to die, and for now the anger has it.
epilogue_dying_buddy-out_1 = { CAP($who) } does not wake, but { $other } goes on talking, in case.
epilogue_dying_alone_1 = { CAP($who) } has got out, but cannot stand, and none of the crew is left to help.

epilogue_left_1 = { CAP($who) } is still in { $zone } at the end. For some time, there is hope.
epilogue_left_2 = Nobody comes back to { $zone } for { $who }.
epilogue_left_hard_1 = { CAP($who) }, left in { $zone }, would have done the same. It is no comfort.
epilogue_left_wry_1 = { CAP($who) }, in { $zone }, thinks of the perfect thing to say.
epilogue_left_buddy-out_1 = { CAP($who) }, left in { $zone }, is glad that { $other } got out. It comes and goes.

epilogue_lost_steady_1 = { CAP($who) } is in { $zone } at the end, still working on the problem.
epilogue_lost_nervous_1 = In { $zone }, { $who } finds that the worst has happened, and is almost rested.
epilogue_lost_wry_1 = { CAP($who) } is in { $zone }, and for once has nothing to add.
epilogue_lost_hard_1 = { CAP($who) } meets the end in { $zone }, with open eyes.
epilogue_lost_warm_1 = In { $zone }, { $who } is thinking of somebody else.
epilogue_lost_1 = { CAP($who) } gets no further than { $zone }.
epilogue_lost_2 = For { $who }, it ends in { $zone }.

epilogue_dead_steady_1 = A will turns up, in perfect order, with a list of what to do in this event.
epilogue_dead_nervous_1 = Of all the things that { $who } had been afraid of, this was not even on the list.
epilogue_dead_wry_1 = People go on telling the jokes that { $who } told, and never get them right.
epilogue_dead_hard_1 = The form has a line for next of kin. { CAP($who) } had ruled it through.
epilogue_dead_warm_1 = For months, parcels that { $who } had ordered for other people go on arriving.
epilogue_dead_1 = The pay is stopped from that hour.
epilogue_dead_2 = There is a plaque, in the end, with the name nearly right.
epilogue_dead_buddy-out_1 = For a year, { $other } goes on pouring two coffees, out of habit.
epilogue_dead_grudge_1 = { CAP($other) } is asked how it happened, and says that it was quick.

epilogue_turned_1 = { CAP($who) } chose the other side, and had reasons. Nobody who was there wants to hear them.
epilogue_turned_2 = The record lists { $who } under causes, and not under crew.
epilogue_turned_buddy-out_1 = { CAP($other) } goes over every year spent with { $who }, looking for the day it started.

epilogue_gone_1 = Nothing of { $who } is ever found. The file stays open.
epilogue_gone_2 = { CAP($who) } is listed as missing, which is accurate.
