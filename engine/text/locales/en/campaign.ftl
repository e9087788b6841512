## Between missions

campaign-text = { $text }
campaign-mission = Mission { $number }: { $title }
campaign-keepers = { $staying } { $staying_count ->
        [1] stays
       *[other] stay
    } behind, to keep your own ship.
campaign-returns = The signs at the lock match an entry in the crew's log. An enemy left alive on an earlier job is aboard{ $habits ->
        [0] .
       *[other] , and remembers the tricks that were tried then.
    }
campaign-continue = Go on
campaign-report = The mission is over. What now? (`debrief` shows how it went.)
campaign-outcome = "{ $title }": { $outcome ->
        [win] the job is done
        [mixed] the trip ends badly
       *[loss] the boarding party does not come back
    }.{ $ending_count ->
        [0] {""}
       *[other] {" "}The log calls it "{ $ending }".
    }
campaign-dead = { $dead_count ->
        [1] { $dead }'s bunk is stripped, and the name goes on the plate by the galley.
       *[other] The names of { $dead } go on the plate by the galley.
    }
campaign-ended-it = The enemy that followed the crew from ship to ship is gone for good. Somebody sleeps with the light off.
campaign-got-away = The radar log shows that a cargo pod left that ship at the last moment. None of the crew launched it. The old enemy is still loose.
    .b = The radar log shows that a strange small craft called at that ship while nobody was looking. The crew's old enemy has got away again.
campaign-paid = { $outcome ->
        [win] The fee comes through: { $agreed } credits.
       *[other] The contract is settled for { $amount } of the { $agreed } credits agreed.
    }
campaign-length = { $count ->
        [one] 1 mission
       *[other] { $count } missions
    }
campaign-toll = { $crew } still aboard, and { $dead } dead
campaign-epilogue = { $temperament ->
        [dead] { $who } signed the articles first, and heads the list of the lost.
        [nervous] { $who } finds work ashore, and reads the shipping news before anything else.
        [wry] { $who } says that it went as well as could be expected, and has stopped waiting for the laugh.
        [hard] { $who } takes the next berth that offers, and does not unpack.
        [warm] { $who } keeps the galley's one good pan, and everyone's address.
       *[steady] { $who } closes the log, dates it, and rules a line.
    }
campaign-charges-borrowed = Wages { $wages } ({ $borrowed } of it borrowed), interest { $interest }, debt { $debt }.
campaign-charges = Wages { $wages }, interest { $interest }, debt { $debt }.
campaign-changes = { $changes }.
campaign-change = { $what } { $amount }
campaign-all-dead = Nobody is left to fly the ship. In time, somebody is offered a contract to salvage her.
campaign-no-contracts = The board is empty. That was the last job.
ailment-embryo = the thing on the scan
ailment-rads = radiation damage

chronicle-crew = The crew: { $crew }.
chronicle-chose = The crew's choice: { $label }.
chronicle-end = The end
chronicle-standing = Still aboard: { $crew }.
chronicle-money = Credits { $credits }, debt { $debt }.
chronicle-done = The chronicle is in { $path }

## The port

port-unnamed = ship
port-arrived = { $zone_bare }
port-stores = Credits { $credits }, debt { $debt }, fuel { $fuel }/{ $capacity }, air { $air }/{ $capacity }{ $damage ->
        [0] {""}
       *[other] , damage { $damage }
    }.
port-prompt = { $stores } { $menu ->
        [main] What now?
        [training] Who trains?
        [market] Who goes shopping?
        [party] Who boards?
        [broker] Which ship do you ask about?
       *[other] What will it be?
    }
port-prompt-plain = What now?
port-prompt-training = { $who } has { $experience } experience. What is it spent on?
port-prompt-market = Credits { $credits }. What does { $who } need?
port-back = Back
port-chronicle = Read the chronicle
port-menu = { $menu ->
        [yard] Yard: fuel, air and repairs
        [clinic] Clinic: treat the crew
        [market] Market: buy and sell gear
        [hiring] Hiring hall
        [training] Training: spend experience
        [bank] Bank: repay or borrow
        [broker] Broker: check a rumour
       *[party] Choose who boards
    }
port-choose-training = { $who_bare }, with { $experience } experience
port-choose-market = { $who_bare }{ $role_count ->
        [0] {""}
       *[other] , { $role }
    }
port-credits = { $amount } { $amount ->
        [one] credit
       *[other] credits
    }
port-credits-gained = pays { $amount }
port-experience = { $amount } experience
port-cannot-pay = That costs { $price }, and the crew have { $credits }.
port-explain = Ask about each of these
port-explained = { $name_bare }: { $text }
port-name = { $name_bare }

port-contract = • "{ $title }".{ $pitch_count ->
        [0] {""}
       *[other] {" "}{ $pitch }
    }{ $zones ->
        [0] {""}
       *[other] {" "}{ $zones } compartments.
    }{ $trip_count ->
        [0] {""}
       *[other] {" "}{ $trip }
    }{ $talk_count ->
        [0] {""}
       *[other] {" "}{ $talk }
    }{ $urgency ->
        [soon] {" "}It will keep, but not for ever.
        [now] {" "}It will not keep any longer.
       *[other] {""}
    }
port-trip = The trip takes { $fuel } fuel and { $air } air.
port-trip-damaged = The trip takes { $fuel } fuel (1 less for each repair) and { $air } air.
port-rumour = Dock talk about the ship: { $text }
    .b = The word on the ship, in the bars: { $text }
    .c = A loader has heard more about the ship: { $text }
port-verified = The broker's file: { $text }
port-informed = { $verdict ->
        [true] The talk was right.
       *[false] The talk was wrong.
    } { $talk }
port-take = Take: { $title }
port-terms = { $pay ->
        [0] unpaid
       *[other] pays { $pay }
    }{ $extra ->
        [0] {""}
       *[other] , top-up costs { $extra }
    }
port-topped-up = What the trip still needs comes from the bowser at the dock gate, for { $amount } credits. That leaves { $credits }, and a debt of { $debt }.
port-ask = Ask about { $title }

port-buy-supply = Buy { $amount } { $what }
port-loaded = { $what ->
        [fuel] The hose kicks, and the fuel gauge climbs by { $amount }.
       *[air] The bottles sweat, and the air gauge climbs by { $amount }.
    }
port-repair = Repair 1 damage (of { $damage })
port-repaired = { $damage ->
        [0] The welders pack up. She is as tight as she ever was.
       *[other] The welders close the worst of it, and chalk a ring round the rest.
    }
port-treat = Treat { $who }: { $what }
port-treated = { $who } is treated at the clinic ({ $what }).
port-buy = Buy { $item_a }
port-sell = Sell { $item }
port-bought = { $who } signs for { $item_a }.
port-sold = { $who } gets { $amount } for { $item }.
port-repay = Repay { $amount }
port-borrow = Borrow { $amount }
port-repaid = The clerk counts it twice. The debt is { $debt }.
port-borrowed = The clerk is delighted to help. The debt is { $debt }.
port-debt-cleared = The clerk has to hunt for the right stamp. The debt is paid off.

port-rating = { $name } { $level }
port-pick = { $kind ->
        [talents] the talent
       *[other] the focus
    } "{ $name_bare }"
port-too-green = That takes { $price } experience, and { $who } has { $experience }.
port-trained = { $who } puts in the hours, and comes away with { $what }.
    .b = { $who } finds a teacher on the dock: { $what }.
    .c = { $who } gives up shore leave, and has { $what } to show for it.
    .d = { $who } drills in the hold every evening: { $what }.
    .e = { $who } keeps at it for most of the stay, and earns { $what }.

port-hire = Hire { $who }: { $about }
port-summary = { $role }, with { $best }
port-no-berth = All { $berths } berths are taken.
port-hired = { $who } comes aboard with one bag, and signs the articles.
port-dismiss = Pay off { $who }
port-dismissed = { $who } is paid off, and does not look back from the gate.
port-leave = Leave { $who } with the ship
port-bring = Bring { $who } along
port-party = Boarding: { $going }. { $staying_count ->
        [0] Nobody stays with the ship, so if they are lost, all is.
       *[other] With the ship: { $staying }.
    }

## What the crew say in port

port-says-grief = { $who }: "{ $temperament ->
        [nervous] I laid a place for { $target } this morning. I didn't know what to do with it after.
        [wry] { $target } still owes me four credits. I'd give a lot to be fobbed off one more time.
        [hard] { $target } knew the odds. Next one who says it was bad luck can walk home.
        [warm] I've written to { $target }'s people. I said it was quick. Back me up, if they ask.
       *[steady] I've packed { $target }'s locker. It all went in one box.
    }"
port-says-was-abandoned = { $who }: "{ $temperament ->
        [nervous] I called out, { $target }. I know you heard. I keep hearing you not answer.
        [wry] Do go first, { $target }. I know how you like to get a head start.
        [hard] You left me on that deck, { $target }. I'll work with you. Don't ask for more.
        [warm] I'd have been frightened too, { $target }. I just wish you'd say it.
       *[steady] You left me back there, { $target }. We needn't talk about it.
    }"
port-says-was-rescued = { $who }: "{ $temperament ->
        [nervous] You stopped for me, { $target }. I don't know that I would have. I want to think so.
        [wry] I'm told I owe { $target } my life. I've asked about instalments.
        [hard] That was stupid, { $target }, stopping for me. First round's mine.
        [warm] Sit, { $target }. I'm cooking, and you're having the real egg.
       *[steady] You got me back on my feet, { $target }. I won't forget it.
    }"
port-says-ailment = { $who }: "{ $ailment ->
        [embryo] It's only heartburn. It moves about a bit, that's all.
        [disease] Is it cold in here? Keep your distance, and don't use my mug.
        [traumas] I'm sleeping fine. I just prefer to do it in the cockpit, with the door welded.
        [rads] There was hair on the pillow again. Nobody say anything.
       *[other] { $temperament ->
            [nervous] This injury isn't mending right. What if it lets me down out there?
            [wry] The injury only hurts when I work, so I'm cutting down.
            [hard] Strap me up and keep the money. I've worked with worse.
            [warm] Don't pay for a doctor if we're short. But the pain does keep me awake.
           *[steady] I'll be slower until a doctor has seen me. Better you hear it now.
        }
    }"
port-says-escaped = { $who }: "{ $temperament ->
        [nervous] It isn't over. Every hull that docks, I count the crew coming off.
        [wry] I wonder who gets to meet our friend from the wreck next.
        [hard] Never leave an enemy alive who's seen how you work.
        [warm] What we left behind is still out there, and somebody's going to open a hatch.
       *[steady] We left an enemy behind us, and we were being watched. Change your habits.
    }"
port-says-debt = { $who }: "{ $temperament ->
        [nervous] There was a man on the dock measuring the ship. Why would he be measuring the ship?
        [wry] The bank has sent a card. It says they're thinking of us.
        [hard] One bad job and they'll take her. Pick one that pays.
        [warm] You can hold my wages back, if it helps. I've nowhere else I want to be.
       *[steady] I've done the sums. We can't afford to come home empty.
    }"
port-says-win = { $who }: "{ $temperament ->
        [nervous] We could stop now. People do stop, when they're ahead.
        [wry] In port, and breathing. I don't know what to complain about first.
        [hard] That's how it's done. Don't get used to it.
        [warm] Look at us. I'm getting a picture, and nobody is to pull a face.
       *[steady] Good work. Clean your kit before you drink.
    }"
port-says-mixed = { $who }: "{ $temperament ->
        [nervous] We couldn't have done more. We couldn't, could we?
        [wry] I shan't be putting that one in my memoirs.
        [hard] That was a mess. Next time we do it properly.
        [warm] It's done now. Eat something.
       *[steady] I've been over it. There's a thing or two I'd do differently.
    }"
port-says-loss = { $who }: "{ $temperament ->
        [nervous] I kept the lock open for six hours. I thought if I just waited.
        [wry] I always wanted a cabin to myself. Isn't that funny.
        [hard] The ship still flies and the bank still wants paying. I'll need hands.
        [warm] I left the radio on all the way back. Just in case.
       *[steady] I brought her home. That was my job, and I did it. That's all.
    }"

## The commands

campaign-not-one = That game is not a campaign.
campaign-no-start = None of this campaign's missions is offered at its start.
campaign-other-rules = This campaign cannot be played with the rule set `{ $wanted }`. It takes { $choices }.
campaign-no-html = `--html` is for scenarios. A campaign's report is text, or `--json`.
campaign-sim-heading = { $title }: { $games ->
        [one] one campaign
       *[other] { $games } campaigns
    } by `{ $bot }`, under { $ruleset }
campaign-sim-won = Won: { $percent }% ({ $low }–{ $high }). Missions in a campaign: { $missions } on average, and from { $fewest } to { $most } in a won one. Deaths: { $deaths } on average.
campaign-sim-endings = Endings
campaign-sim-missions = Missions: played, won, mixed, lost
campaign-sim-failure = Seed { $seed }: { $cause }
campaign-test-no-ending = No mission with the ending `{ $ending }` is under way.
campaign-test-no-variable = The mission's scenario has no variable `{ $name }`.
campaign-test-false = `{ $condition }` does not hold.
campaign-test-offered = `{ $pick }` { $offered ->
        [0] is not
       *[other] is
    } on offer. The options are: { $ids }.
campaign-test-ending = The ending should be `{ $wanted }`, and is: { $ending }.

fault-no-such-campaign = There is no campaign called `{ $value }`.
fault-campaign-no-scenario = There is no scenario `{ $value }` in the campaign's folder, or in `bulkhead list`.
fault-campaign-two-rulesets = This scenario is for `{ $second }`, and an earlier one is for `{ $first }`. A campaign has one rule set.
fault-campaign-variable-type = The campaign's variable `{ $name }` starts as `{ $start }`, and this gives it a value of another type.
fault-campaign-no-start = No mission is offered at the start of the campaign.
fault-campaign-never-offered = The mission `{ $value }` can never be offered, because its `when` cannot come true.
fault-campaign-never-ends = The ending `{ $value }` can never be reached, because its `when` cannot come true.
fault-campaign-unknown-ending = The mission `{ $mission }` has no ending `{ $value }`.
fault-campaign-endless = A mission can be repeated, and there are no `[endings]`, so only death can end the campaign.
fault-campaign-no-places = None of this scenario's cast is `replaceable`, so the campaign's crew cannot take part.

tui-new-campaign = Campaign
tui-new-campaign-about = One crew and their ship, over six to ten missions.
tui-mission-over = Mission over
tui-muster = Meet the crew
tui-campaign = Campaign

checkpoint-port = Arrival in port { $port }
checkpoint-port-name = port { $port }
checkpoint-port-older = An earlier arrival in port { $port } ({ $number })
checkpoint-port-older-name = port { $port } ({ $number })
