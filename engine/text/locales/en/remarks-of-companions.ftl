### What companions say. A key lists the line's occasion and criteria: see engine/dialogue/stock_lines.py.
### $who is the speaker, $you the played character and $about the subject.

remark_quiet_steady_1 = Check your pockets while it's calm. Anything that rattles, leave it.
remark_quiet_steady_2 = I've been counting the doors behind us. Somebody should.
remark_quiet_steady_then-doubt_1 = We do it in order, we don't hurry, and we go home.
remark_quiet_nervous_then-fear_1 = Was it always this quiet? There used to be a hum.
remark_quiet_nervous_1 = I keep thinking someone's about to say my name.
remark_quiet_nervous_then-fear_2 = If I stop talking I start listening. So.
remark_quiet_wry_then-joke_1 = I'd like it noted that I was offered a desk job.
remark_quiet_wry_then-joke_2 = Does anyone know if this counts as overtime?
remark_quiet_wry_1 = I'm composing my resignation. It rhymes, so far.
remark_quiet_hard_1 = Quiet isn't the same as empty.
remark_quiet_hard_then-doubt_1 = If it comes to running, I'm not waiting for anyone. I'm saying it now.
remark_quiet_hard_2 = A quiet spell makes people slow. Don't let it.
remark_quiet_warm_1 = When did you last eat, { $you_bare }? No, I thought not.
remark_quiet_warm_2 = When we're out, I'm cooking. Nobody gets a vote.
remark_quiet_warm_3 = You're doing all right, { $you_bare }. I thought someone should say so.
remark_quiet_1 = My sister has a window with a tree in it. I never saw the point until now.
remark_quiet_2 = I left a message half written. I can't remember how it began.
remark_quiet_then-doubt_1 = Somebody will come looking, when we don't call in.
remark_quiet_hurt_1 = Don't slow down for me. Well. A bit.
remark_quiet_hurt_2 = It's stopped hurting. Is that good?
remark_quiet_shaken_then-fear_1 = My hands won't stop. Look at them. They aren't even cold.
remark_quiet_shaken_1 = One minute. Just one, with my back against something.
remark_quiet_grieving_1 = I keep leaving a gap in the line.
remark_quiet_grieving_2 = I never know what to say to the families. I'm no good at letters.
remark_quiet_last-two_1 = Just us, then. Walk where I can see you.
remark_quiet_resents-you_1 = You go in front, { $you_bare }. I like to know where you are, these days.
remark_quiet_resents-you_2 = I could hear your footsteps for a long time, you know. Getting smaller.
remark_quiet_owes-you_1 = I haven't said it yet, { $you_bare }. I'm working up to it.
remark_quiet_blames-you_then-blame_1 = We could have gone back. I've timed it in my head. We could have.

remark_danger_steady_1 = Something's near. Slow feet, and nobody touches anything.
remark_danger_steady_2 = Know which door you'll take, before you need it.
remark_danger_nervous_then-fear_1 = That wasn't one of us. Was it? It wasn't.
remark_danger_nervous_1 = Is it getting closer? Don't tell me. Is it?
remark_danger_wry_then-joke_1 = I'm going to assume that's the plumbing.
remark_danger_wry_1 = There it is. I was starting to feel neglected.
remark_danger_hard_1 = Company. Shut up and walk.
remark_danger_hard_2 = Let trouble come to us. I'm sick of guessing.
remark_danger_warm_1 = Stay by me, { $you_bare }. Close as you like.
remark_danger_warm_2 = Breathe out. You've been holding it since the last door.
remark_danger_1 = Wait. There. Again.
remark_danger_hiding_1 = Not a sound. Not even that one.
remark_danger_hurt_1 = I can't run like this. So let's not have to.
remark_danger_shaken_then-fear_1 = We're going to be found. It's only a matter of time.
remark_danger_grieving_1 = It was like this last time. Just before.

remark_fight_steady_1 = Spread out! Keep a way open behind you!
remark_fight_steady_2 = Here it comes. Do what you know.
remark_fight_nervous_1 = No, no, not yet, I'm not ready!
remark_fight_nervous_2 = What do I do? { CAP($you_bare) }, what do I do?
remark_fight_wry_1 = So much for tiptoe.
remark_fight_wry_2 = I don't suppose we could talk about it.
remark_fight_hard_1 = Finally.
remark_fight_hard_2 = Hit it or get out of my way!
remark_fight_warm_1 = Behind me! Get behind me!
remark_fight_warm_2 = Nobody gets left! Do you hear?
remark_fight_1 = Look out!
remark_fight_2 = Move! Move!
remark_fight_grieving_1 = Not another one. You don't get another one.
remark_fight_hurt_1 = I haven't got another of these in me.
remark_fight_resents-you_1 = Going to stay for this one, { $you_bare }?

remark_relief_steady_1 = Check yourself for blood. You don't always feel it.
remark_relief_steady_2 = That was loud. We shouldn't stay.
remark_relief_nervous_then-fear_1 = Is that it? Is it over? How do we know it's over?
remark_relief_nervous_1 = I think I bit through something.
remark_relief_wry_then-joke_1 = I thought that went well, apart from all of it.
remark_relief_wry_1 = Let's never do that again, as soon as possible.
remark_relief_hard_1 = That was luck. Don't go thinking it was you.
remark_relief_hard_2 = Next time, faster.
remark_relief_warm_1 = Let me look at you. Hold still. There.
remark_relief_warm_2 = Still here. Say it with me. Still here.
remark_relief_1 = My legs have only just heard about it.

remark_loss_steady_1 = We do what can be done, and then we move. In that order.
remark_loss_nervous_then-fear_1 = It was so quick. Nobody said it would be so quick.
remark_loss_wry_1 = I had something to say. It's gone.
remark_loss_hard_then-blame_1 = That didn't have to happen.
remark_loss_warm_1 = There must have been something I could have done.
remark_loss_1 = We can't take another like that.

remark_errand_leaving_steady_1 = There's a seal back there I didn't like the look of. Two minutes.
remark_errand_leaving_nervous_1 = I dropped something. My, um. I dropped it. Don't wait.
remark_errand_leaving_wry_1 = Call of nature. Nature has terrible timing.
remark_errand_leaving_hard_1 = I'm checking our backs. No, on my own.
remark_errand_leaving_warm_1 = I thought I heard someone calling. It's probably nothing. Stay there.
remark_errand_leaving_1 = Go on, I'll catch you up. Bootlace.
remark_errand_leaving_2 = I just want to see if there's a quicker way.
remark_errand_leaving_resents-you_1 = My turn to walk off. See how you like it.
remark_errand_1 = I'll carry that. It's no trouble.
remark_errand_2 = Better not leave this lying about.

remark_returned_steady_1 = All sound back there. What did I miss?
remark_returned_nervous_1 = I got turned around. That's all. Why are you looking at me?
remark_returned_wry_1 = Did you miss me? Don't answer.
remark_returned_hard_1 = Nothing there. Keep walking.
remark_returned_warm_1 = There was nobody. I'm sorry, I frightened you.
remark_returned_then-doubt_1 = Dead end. It took longer than I thought.
remark_returned_1 = False alarm.

remark_arrived_steady_1 = So this is { $about }. Ways out first, then the rest.
remark_arrived_nervous_1 = I don't like it in here. I didn't like it back there either.
remark_arrived_wry_then-joke_1 = { CAP($about) }. I'd pictured it with fewer places to die.
remark_arrived_hard_1 = Corners. Then the ceiling. People forget the ceiling.
remark_arrived_warm_1 = Somebody had an ordinary day in here, not long ago.
remark_arrived_shelter_1 = There's somewhere to hide here, if it comes to that.
remark_arrived_haunt_then-fear_1 = This is where we saw it. Right about where you're standing.
remark_arrived_grave_1 = This is where it happened. Watch where you step.

remark_dark_steady_1 = One hand on the wall, and count your steps.
remark_dark_nervous_then-fear_1 = Is that your hand? Please say that's your hand.
remark_dark_wry_1 = Oh good. I was tired of seeing things.
remark_dark_hard_1 = If we can't see, bet on it that something can.
remark_dark_warm_1 = Take hold of my belt, { $you_bare }.
remark_dark_1 = I can't see my own feet.

remark_spoor_steady_1 = It came through here. So it can again.
remark_spoor_nervous_then-fear_1 = It was right here. Right where I'm standing.
remark_spoor_wry_1 = Not house-trained, then.
remark_spoor_hard_1 = It doesn't care who knows where it's been.
remark_spoor_warm_1 = Don't touch it. You don't know what it does to skin.
remark_spoor_grieving_1 = I don't want to know where that leads.

remark_sighted_creature_steady_1 = There. Now we know.
remark_sighted_creature_nervous_1 = Make it not be there. Somebody make it not be there.
remark_sighted_creature_wry_1 = I'd like to go back to not knowing.
remark_sighted_creature_hard_1 = Ugly. Don't let it get between us.
remark_sighted_creature_warm_1 = Get behind me, { $you_bare }. Slowly.
remark_sighted_creature_steady_2 = Don't run yet. See how it moves.
remark_sighted_creature_nervous_2 = That's not real. That can't be real.
remark_sighted_creature_wry_2 = I preferred it as a noise.
remark_sighted_creature_hard_2 = So that's what it looks like. Good. It has edges.
remark_sighted_creature_warm_2 = Oh, { $you_bare }. Don't look at it. Look at me.
remark_sighted_creature_1 = Where's its face? Which part is its face?
remark_sighted_creature_grieving_1 = Not that. Not on top of everything else.
remark_sighted_hostile_steady_1 = Watch the hands.
remark_sighted_hostile_nervous_1 = That's not a friendly face, is it?
remark_sighted_hostile_wry_1 = The welcoming committee.
remark_sighted_hostile_hard_1 = That one's not here to talk.
remark_sighted_hostile_1 = Down. We've got company.
remark_sighted_steady_1 = Someone alive. Easy, now. No sudden moves.
remark_sighted_hard_1 = Alive, in here? Ask yourself how.
remark_sighted_warm_1 = There's someone there. It's all right. We're people.
remark_sighted_1 = Who's that?

remark_hid_steady_1 = Get comfortable now. You won't get to later.
remark_hid_nervous_1 = Can you hear my heart? I feel as if you can hear it.
remark_hid_wry_1 = Your elbow and I are going to have to get married.
remark_hid_hard_1 = I hate this part.
remark_hid_warm_1 = Squeeze my arm if you need to scream.

remark_missed_steady_1 = Not yet. Count twenty.
remark_missed_nervous_then-fear_1 = It stopped. Right by me, it stopped. Why did it stop?
remark_missed_wry_1 = I've never been so glad to be overlooked.
remark_missed_hard_1 = That won't work twice.
remark_missed_warm_1 = You didn't make a sound. I'm so proud I could be sick.
remark_missed_1 = I could smell it.

remark_sealed_steady_1 = That'll hold a while. It also holds us.
remark_sealed_nervous_1 = We didn't need anything on that side, did we?
remark_sealed_wry_1 = One fewer door. I'm going to miss it.
remark_sealed_hard_1 = Let it chew on that.
remark_sealed_1 = If there's another way round, it'll find it.

remark_found_steady_1 = { CAP($about) }. We'll find a use.
remark_found_nervous_1 = Why would anyone leave that behind? How fast were they going?
remark_found_wry_1 = And it isn't even my birthday.
remark_found_hard_1 = Whoever hid that has finished with it.
remark_found_warm_1 = Somebody put that by for a bad day. Thank you, whoever you were.
remark_found_needed_1 = That's it! That's what we came for.

remark_given_steady_1 = I'll look after it.
remark_given_nervous_1 = Me? Are you sure?
remark_given_wry_1 = You shouldn't have. No, really.
remark_given_hard_1 = Don't expect it back.
remark_given_warm_1 = And what does that leave you with?
remark_given_resents-you_1 = This doesn't make us square.
remark_given_needed_1 = So if I go down, you'll have to come back for me. Clever.

remark_progress_nervous_1 = So we can go now? No. No, of course.
remark_progress_wry_1 = I'd applaud, but we're being quiet.
remark_progress_hard_1 = Took long enough.
remark_progress_warm_1 = That's something to tell them, when we're home.
remark_progress_steady_1 = That's one. Next.
remark_progress_steady_2 = Good. Don't speed up now.
remark_progress_nervous_2 = That worked? Things don't usually work.
remark_progress_wry_then-joke_1 = Careful. At this rate we might live.
remark_progress_hard_2 = That's done. We can celebrate later.
remark_progress_warm_2 = There. I knew you would.
remark_progress_then-doubt_1 = We might actually get out of this.
remark_progress_grieving_1 = We should all have been here for that.

remark_wounded_self_steady_1 = I'm hit. I can still work.
remark_wounded_self_nervous_1 = How bad is it? No. Don't tell me.
remark_wounded_self_wry_1 = I was using that.
remark_wounded_self_hard_1 = Is that all?
remark_wounded_self_1 = It's nothing. Don't look at it.
remark_wounded_you_1 = { CAP($you_bare) }! You're hurt!
remark_wounded_you_hard_1 = Stay on your feet, { $you_bare }. I'm not carrying you.
remark_wounded_buddy_1 = { CAP($about_bare) }! Talk to me!
remark_wounded_1 = { CAP($about) } is hit!
remark_wounded_warm_1 = Stay with us, { $about_bare }! Stay with us!

remark_panicked_steady_1 = { CAP($about_bare) }. Five things you can see. Start now.
remark_panicked_nervous_1 = Don't, { $about_bare }. If you go, I'll go.
remark_panicked_wry_1 = Not now, { $about_bare }. We agreed it was my turn.
remark_panicked_hard_1 = Get a grip, { $about_bare }, or I'll get one for you.
remark_panicked_warm_1 = I'm here, { $about_bare }. That's my voice. Come back to it.
remark_panicked_buddy_1 = { CAP($about_bare) }, it's me. You know me. Breathe.
remark_panicked_rival_1 = Look at { $about }. I always thought that one would crack.

remark_downed_steady_1 = { CAP($about) } is down! Down, not dead!
remark_downed_nervous_1 = Get up, { $about_bare }. Get up, get up, please get up.
remark_downed_wry_1 = No. { CAP($about_bare) }, that isn't funny.
remark_downed_hard_1 = Leave { $about }! We're not done here!
remark_downed_warm_1 = I'm coming, { $about_bare }! Keep your eyes open!
remark_downed_1 = { CAP($about_bare) }!
remark_downed_buddy_1 = Not you. Anyone but you, { $about_bare }.
remark_downed_debt_1 = You got me up, { $about_bare }. I'm not leaving you there.
remark_downed_grudge_1 = Cold down there, isn't it, { $about_bare }?

remark_rescued_steady_1 = Thank you. How long was I out?
remark_rescued_nervous_1 = I thought that was it. I'd started on the list.
remark_rescued_wry_1 = Of all the faces to wake up to.
remark_rescued_hard_1 = I'd have got up by myself. Eventually.
remark_rescued_warm_1 = You could have been killed, { $about_bare }. Come here.
remark_rescued_1 = I owe you, { $about_bare }.
remark_rescued_rival_1 = You. It had to be you. I'll never hear the end of it.
remark_rescued_buddy_1 = I knew it'd be you. I just lay there and knew.
remark_rescued_grudge_1 = You came back. You went, but you came back.

remark_reunited_steady_1 = I'd probably have done the same, { $about_bare }. I'd like to think I wouldn't.
remark_reunited_nervous_1 = You left me, { $about_bare }. You actually left me.
remark_reunited_wry_1 = { CAP($about_bare) }! You forgot something. It was me.
remark_reunited_hard_1 = Surprised, { $about_bare }? We'll talk about it when we're out.
remark_reunited_warm_1 = I told myself you'd gone for help. Had you, { $about_bare }?
remark_reunited_1 = Don't say anything, { $about_bare }. Just don't.
remark_reunited_buddy_1 = Anyone else, { $about_bare }, I'd have expected it.

remark_died_steady_1 = We'll come back for { $about }. If it can be done, we'll come back.
remark_died_nervous_then-fear_1 = That could have been me. It could just as well have been me.
remark_died_wry_1 = Very funny, { $about_bare }. You can stop now. Please.
remark_died_hard_1 = That's one fewer of us. Don't look at me like that. It is.
remark_died_warm_1 = Nobody should have to go like that. { CAP($about) } least of all.
remark_died_steady_then-grief_1 = { CAP($about) } is gone. Note the time, somebody. It'll matter to someone.
remark_died_nervous_then-grief_1 = But { $about } was fine. Today. I saw.
remark_died_wry_then-grief_1 = I had a joke saved up for { $about }. I don't know why I said that.
remark_died_hard_then-blame_1 = { CAP($about) } is dead, and somebody could have stopped it.
remark_died_warm_then-grief_1 = Oh, { $about_bare }. Oh, my dear. Not in a place like this.
remark_died_then-grief_1 = { CAP($about_bare) }? { CAP($about_bare) }, answer me.
remark_died_1 = I never asked { $about } a single thing that mattered.
remark_died_buddy_then-grief_1 = We were going to get off this run together, { $about_bare }. You promised.
remark_died_buddy_1 = No. No, I'm not having it. { CAP($about_bare) }. { CAP($about_bare) }!
remark_died_rival_1 = I never had a good word for { $about }. I thought there was time.
remark_died_debt_then-grief_1 = { CAP($about) } got me back on my feet. And I couldn't do the same.
remark_died_grudge_1 = { CAP($about) } left me to die. I thought I'd feel something better than this.
remark_died_guilt_1 = I walked away from { $about }. I heard, and I kept walking.
remark_died_blames-you_then-blame_1 = You left { $about } there, { $you_bare }. You knew, and you left.
remark_died_again_1 = And now { $about }. We're being crossed off a list.
remark_died_again_last-two_1 = That's everyone, { $you_bare }. That's everyone but us.

remark_killed_creature_steady_1 = Stand back from it. Dead isn't the same as safe.
remark_killed_creature_nervous_then-fear_1 = Is it dead? How would we tell?
remark_killed_creature_wry_1 = It's no prettier like that.
remark_killed_creature_hard_1 = So they do die.
remark_killed_creature_1 = Stay down. Please stay down.
remark_killed_creature_killer_1 = That's for the one you took. It isn't enough.
remark_killed_steady_1 = It was that or us. Remember that, later.
remark_killed_nervous_1 = That was a person. We did that to a person.
remark_killed_hard_1 = Should have stayed home.
remark_killed_warm_1 = Somebody's waiting for that one, somewhere.
remark_killed_wry_1 = I keep waiting to feel clever.

remark_fear_steady_1 = One door at a time, { $about_bare }. That's all anyone's asking.
remark_fear_steady_2 = Be frightened, { $about_bare }. Just do it walking.
remark_fear_nervous_1 = I wish you hadn't said that.
remark_fear_wry_1 = Thank you, { $about_bare }. I'd nearly stopped thinking about it.
remark_fear_wry_2 = Do you do children's parties, { $about_bare }?
remark_fear_hard_1 = Say it quieter, or don't say it.
remark_fear_hard_2 = Save your breath, { $about_bare }. You'll want it.
remark_fear_warm_1 = I know. Me too. Walk next to me.
remark_fear_warm_2 = You've got this far, { $about_bare }.
remark_fear_buddy_1 = Hey. I've never lost you yet, have I?
remark_fear_rival_1 = Somebody put { $about } at the back.

remark_joke_steady_1 = Put it in the report, { $about_bare }.
remark_joke_steady_2 = Eyes front, { $about_bare }.
remark_joke_nervous_1 = How can you joke? No, don't stop.
remark_joke_hard_1 = One more, { $about_bare }, and I'll use you as bait.
remark_joke_hard_2 = Nobody's laughing.
remark_joke_warm_1 = Don't make me laugh, it echoes.
remark_joke_wry_1 = I was about to say that, but better.
remark_joke_grieving_1 = Not now, { $about_bare }. Not after that.
remark_joke_rival_1 = Was that the joke, { $about_bare }, or is it still coming?

remark_blame_steady_1 = There'll be an inquiry. It isn't now, and it isn't you.
remark_blame_nervous_1 = Please don't fight. Please. There aren't enough of us.
remark_blame_wry_1 = Yes, let's turn on each other. That always helps.
remark_blame_hard_1 = And where were you, { $about_bare }?
remark_blame_warm_1 = That's the grief talking, { $about_bare }. Don't give it names to use.
remark_blame_rival_1 = You'd have run first, { $about_bare }, if you'd thought of it.

remark_grief_steady_1 = We'll say it properly when we're out. All of it.
remark_grief_nervous_1 = We can't just leave. Can we? Are we just going to leave?
remark_grief_wry_1 = I've got nothing, { $about_bare }. I'm sorry.
remark_grief_hard_1 = Cry while you walk.
remark_grief_warm_1 = Come away, { $about_bare }. Come on. I've got you.
remark_grief_1 = I know. I know.

remark_doubt_steady_1 = We'll believe that when the door shuts behind us.
remark_doubt_nervous_1 = You don't mean that. Do you mean that?
remark_doubt_wry_1 = I'll have that put on your headstone, { $about_bare }.
remark_doubt_hard_1 = Is that so.
remark_doubt_warm_1 = If you say so, { $about_bare }.
remark_doubt_rival_1 = And we all know what your word is worth, { $about_bare }.

remark_greeted_steady_1 = Go ahead, { $you_bare }.
remark_greeted_nervous_1 = What? What is it? Did you hear something?
remark_greeted_wry_1 = You've reached me at a busy time.
remark_greeted_hard_1 = Make it short.
remark_greeted_warm_1 = I'm listening, { $you_bare }.
remark_greeted_1 = Yes?
remark_greeted_2 = Still here.
remark_greeted_danger_1 = Whisper it.
remark_greeted_fight_1 = Now? You want to talk now?
remark_greeted_resents-you_1 = Oh, you can see me.
remark_greeted_grieving_1 = Sorry. I was somewhere else.

remark_asked-self_steady_1 = Fit to work. Ask me again when we're out.
remark_asked-self_nervous_1 = Fine. Fine. Why, don't I look it?
remark_asked-self_wry_1 = Never better. Which tells you about my life.
remark_asked-self_hard_1 = Worry about yourself.
remark_asked-self_warm_1 = Better for being asked. And you?
remark_asked-self_1 = Holding together.
remark_asked-self_hurt_1 = It's bad, { $you_bare }. I could do with patching up, if there's a minute.
remark_asked-self_hurt_hard_1 = I've had worse. I can't think when.
remark_asked-self_shaken_1 = I'm about one noise from the end of it. I need to stop somewhere safe.
remark_asked-self_grieving_1 = I keep counting us, and starting again.
remark_asked-self_resents-you_1 = You didn't ask when I was on the floor.
remark_asked-self_owes-you_1 = Upright, thanks to you.

remark_asked-goal_steady_1 = Same as before. { $goal }
remark_asked-goal_nervous_1 = You're asking me? I thought it was this. { $goal }
remark_asked-goal_wry_1 = Apart from screaming? { $goal }
remark_asked-goal_hard_1 = You know what. { $goal }
remark_asked-goal_warm_1 = One thing at a time. { $goal }
remark_asked-goal_1 = { $goal } Then we'll see.
remark_asked-goal_2 = Stay alive, and keep looking.
remark_asked-goal_fight_1 = Live through the next ten seconds!
remark_asked-goal_danger_1 = Get clear of whatever that is, first. Then the job. { $goal }

remark_asked-errand_steady_1 = Checking a seal, as I said. It was sound.
remark_asked-errand_nervous_1 = Nowhere! I mean, just there. Not in anywhere. Near it.
remark_asked-errand_wry_1 = I have a second family two rooms over.
remark_asked-errand_hard_1 = I don't remember having to report to you.
remark_asked-errand_warm_1 = I needed a minute where nobody could see my face. That's all it was.
remark_asked-errand_1 = I told you. I took a wrong turn.
remark_asked-errand_2 = You keep asking, and it keeps being nothing.
remark_asked-errand_owes-you_1 = Don't ask me, { $you_bare }. I don't want to lie to you, of all people.

remark_asked-crew_self_1 = What you see. Less of it than this morning.
remark_asked-crew_self_wry_1 = My favourite subject, and you pick now.
remark_asked-crew_self_hard_1 = I do my job. That's the whole story.
remark_asked-crew_you_1 = You'll do. You haven't got us killed yet.
remark_asked-crew_you_warm_1 = I'd pick you again, { $you_bare }.
remark_asked-crew_you_grudge_1 = I know what you do when it counts. I was there.
remark_asked-crew_you_debt_1 = You came for me. That's all I need to know.
remark_asked-crew_you_blames-you_1 = Ask the one you left behind.
remark_asked-crew_steady_1 = { CAP($about) } knows the work. I've no complaints.
remark_asked-crew_nervous_1 = { CAP($about) }? Why, has something been said?
remark_asked-crew_wry_1 = I'd trust { $about } with my life. I seem to be doing it.
remark_asked-crew_hard_1 = { CAP($about) } hasn't slowed us down yet.
remark_asked-crew_warm_1 = { CAP($about) } is more frightened than you'd think. Go gently.
remark_asked-crew_buddy_1 = I don't leave here without { $about }. Plan around that.
remark_asked-crew_rival_1 = Keep { $about } where you can see both hands.
remark_asked-crew_grudge_1 = { CAP($about) } left me. I'll be civil until we're out.
remark_asked-crew_debt_1 = { CAP($about) } picked me up off the floor. I won't hear a word.
remark_asked-crew_guilt_1 = I left { $about }. I know I did. You needn't bring it up.
remark_asked-crew_away_1 = In { $zone }, last I knew. I don't like us being apart.
remark_asked-crew_down_1 = { CAP($about) } needs help, and soon.
remark_asked-crew_down_away_1 = Lying in { $zone }, while we stand here.
remark_asked-crew_dead_1 = I keep turning round to tell { $about } something.
remark_asked-crew_dead_hard_1 = Dead. Next question.
remark_asked-crew_dead_buddy_1 = Don't. If I start on { $about } I won't get up again.
remark_asked-crew_dead_guilt_1 = I could have stayed. That's all there is to say about { $about }.

remark_asked-npc_creature_steady_1 = We last saw it in { $zone }. It won't have stayed to be convenient.
remark_asked-npc_creature_nervous_1 = I see it when I blink. I'm trying not to blink.
remark_asked-npc_creature_wry_1 = I don't think it's on the manifest.
remark_asked-npc_creature_hard_1 = It has ears, or something like. So stop talking.
remark_asked-npc_creature_warm_1 = It's only hungry, I suppose. That doesn't help, does it?
remark_asked-npc_creature_1 = Keep a shut door between us and it. That's all I know.
remark_asked-npc_creature_killer_1 = It took one of ours. I want to see it burn.
remark_asked-npc_hostile_1 = Not on our side. Last seen in { $zone }.
remark_asked-npc_hostile_hard_1 = If it's { $about } or us, I've already decided.
remark_asked-npc_dead_1 = Dead. I looked twice.
remark_asked-npc_down_1 = Down. I wouldn't turn my back, all the same.
remark_asked-npc_1 = { CAP($about) } knows more than we've heard. Ask.
remark_asked-npc_hard_1 = I don't trust { $about }. I don't trust anyone who was here first.
remark_asked-npc_warm_1 = Think what { $about } has been through, in here.

remark_asked-zone_1 = We've been through { $about }. It was still standing.
remark_asked-zone_here_1 = You can see what I can. I'd rather not see it for long.
remark_asked-zone_here_wry_1 = I've stayed in worse. I was paying, too.
remark_asked-zone_unvisited_1 = We haven't been in { $about }. I'd listen first.
remark_asked-zone_unvisited_nervous_1 = Do we have to? Is there anything in { $about } we really need?
remark_asked-zone_shelter_1 = There's a place to hide in { $about }, if it comes to that.
remark_asked-zone_haunt_1 = That's where we last saw trouble. Go round.
remark_asked-zone_grave_1 = We lost someone in { $about }. Don't make me go through it again.

remark_asked-item_1 = { CAP($about) }? Better to have than to want.
remark_asked-item_hard_1 = If you can't hit something with it, it's weight.
remark_asked-item_wry_1 = I expect there was a manual.
remark_asked-item_mine_1 = I've got { $about } right here. Ask, if you need it.
remark_asked-item_needed_1 = We don't get far without { $about }.
remark_asked-item_lamp_1 = It lets us see. It lets us be seen, too.
remark_asked-item_welds_1 = That'll seal a door, or open one. It takes a while, either way.
remark_asked-item_lure_1 = Throw it where you want the trouble to be.

remark_asked-thing_1 = In { $zone }. It might repay a proper look.
remark_asked-thing_hard_1 = You've got eyes. It's in { $zone }.
remark_asked-thing_needed_1 = That's the job. In { $zone }, and the sooner the better.
remark_asked-thing_used_1 = We've seen to that.

remark_asked-other_steady_1 = I don't know, and I won't guess.
remark_asked-other_nervous_1 = I don't know! Should I know?
remark_asked-other_wry_1 = They didn't cover that at the induction.
remark_asked-other_hard_1 = Does it get us out? Then I don't care.
remark_asked-other_warm_1 = I wish I knew, { $you_bare }.
remark_asked-other_1 = No idea.
remark_asked-other_2 = Ask me something I'd know.
remark_asked-other_fight_1 = Later!

remark_asked-for_1 = I haven't got that to give.
remark_asked-for_wry_1 = I left it in my other life.
remark_asked-for_warm_1 = You'd have it, if I had it.

remark_told_steady_1 = Understood. It doesn't change the job.
remark_told_nervous_1 = Why would you tell me that?
remark_told_wry_1 = I'll add it to the list of things I wish I didn't know.
remark_told_hard_1 = Noted.
remark_told_warm_1 = Thank you for telling me. It's a lot to carry alone.
remark_told_1 = I hear you.
remark_told_creature_1 = I know. I've thought about nothing else.
remark_told_dead_1 = I know. Saying it doesn't make it go in.

remark_shown_1 = Hold on to that.
remark_shown_wry_1 = Very nice. Does it come in a lifeboat?
remark_shown_nervous_1 = Put it away before you drop it.
remark_shown_hard_1 = I've seen one before.
remark_shown_needed_1 = That's the one. Whatever else you drop, not that.
remark_shown_mine_1 = Yes. I'm the one carrying it.

remark_thanked_steady_1 = It's the job.
remark_thanked_nervous_1 = Don't say it like that. It sounds like goodbye.
remark_thanked_wry_1 = I'll send an invoice.
remark_thanked_hard_1 = Thank me outside.
remark_thanked_warm_1 = Any time, { $you_bare }. You know that.
remark_thanked_resents-you_1 = That's not the word I was waiting for.

remark_consoled_steady_1 = I'm all right. But thank you.
remark_consoled_nervous_1 = Say it again. Slower.
remark_consoled_wry_1 = Careful. People will think we're in trouble.
remark_consoled_hard_1 = Don't. I'm using the anger.
remark_consoled_warm_1 = That's meant to be my line.
remark_consoled_grieving_1 = It won't be all right. But stay there a second.
remark_consoled_resents-you_1 = I heard you. I'm not ready. But I heard you.

remark_insulted_steady_1 = Feel better? Then let's get on.
remark_insulted_nervous_1 = I know. I know I am. I'm trying.
remark_insulted_wry_1 = I've been called worse by people I was married to.
remark_insulted_hard_1 = Say that again when we're out. Please.
remark_insulted_warm_1 = You're frightened. I'll let that one go.
remark_insulted_resents-you_1 = From you, that's almost funny.

remark_stranger_1 = I can't help you with that.
remark_stranger_2 = I've said what I know.
remark_stranger_3 = Is this really the time?
remark_stranger_hostile_1 = We're past talking.
remark_stranger_hostile_2 = Keep talking. It tells me where you are.

remark_obeyed_steady_1 = On it.
remark_obeyed_steady_2 = Understood.
remark_obeyed_nervous_1 = Me? Right. Yes. Me.
remark_obeyed_nervous_2 = All right. Don't go anywhere.
remark_obeyed_wry_1 = Since you ask so nicely.
remark_obeyed_wry_2 = I live to serve. Briefly.
remark_obeyed_hard_1 = I was going to.
remark_obeyed_hard_2 = Fine.
remark_obeyed_warm_1 = Leave it to me.
remark_obeyed_warm_2 = Of course.
remark_obeyed_1 = Right.
remark_obeyed_fight_1 = Got it!
remark_obeyed_fight_2 = I hear you!
remark_obeyed_fight_3 = Yes!
remark_obeyed_resents-you_1 = I'll do it. Not for you.
remark_obeyed_owes-you_1 = For you, yes.

remark_refused_betrayal_1 = No. That's one of ours.
remark_refused_betrayal_hard_1 = If you want that done, do it yourself, and then watch your back.
remark_refused_deadly_1 = That would kill me, and you can see it would.
remark_refused_deadly_wry_1 = I'm fond of being alive. After you.
remark_refused_buddy_1 = Not with { $about } still in there!
remark_refused_shaken_1 = I can't. My legs won't. I can't go near it.
remark_refused_hurt_1 = Look at me. I wouldn't last a second in there.
remark_refused_resents-you_1 = So you can leave me again? No.

remark_unable_1 = I can't.
remark_unable_steady_1 = Can't be done.
remark_unable_nervous_1 = How? Tell me how!
remark_unable_wry_1 = I'd love to.
remark_unable_hard_1 = Think, before you give orders.
remark_unable_warm_1 = I would if I could.
