new-exists = { $file } is there already, so nothing has been written.
new-done =
    The scenario is in { $folder }. Edit its scenario.toml, and try:
      bulkhead play { $folder } --dev
      bulkhead check { $folder }
      bulkhead test { $folder }
      bulkhead sim { $folder }

## The comments of the starter scenario. Each is one line.

starter-about = These keys must stay above the first [table] header. The line above lets an editor complete keys.
starter-about-vars = What the story remembers: true or false, a number, or a string.
starter-about-zones = A zone is a room or a stretch of corridor. Its id follows the dot; players see its name.
starter-about-borders = Zones meet only where a border says so. kind: open, door, hatch, duct or wall.
starter-about-crew = Players take the crew in this order. The gear comes from the bundled library.
starter-about-npcs = `like` inherits from the library. behaviour: hunt, lurk, guard, wander or patrol.
starter-about-things = Something to use. A failed roll moves the story on at a price, so that bad dice cannot strand it.
starter-about-objectives = Objectives guide the players, and the bots of `bulkhead sim`.
starter-about-triggers = A trigger waits for a moment, and then runs its effects in order.
starter-about-timers = A deadline, so that every game ends.
starter-about-tests = `bulkhead test` plays these. A plain string is typed as a player would type it.
starter-about-do = `do` sets up a position with any effects.
starter-about-bot = With the creature out of the way, a bot can follow the objectives to the win.

## Its text. None of it may hold a straight double quote.

starter-intro = The relay station stopped answering nine days ago. Your shuttle has no air left for the trip back.
starter-dock = dock
starter-dock-text = Frost has grown over the welcome sign.
starter-galley = galley
starter-galley-text = Three places are laid. One chair is across the room, in two pieces.
starter-galley-hiding = behind the counter
starter-radio = radio room
starter-radio-text = Somebody locked this door from the outside.
starter-store = cold store
starter-store-text = It is warmer in here than it should be.
starter-keycard = keycard
starter-beacon = distress beacon
starter-beacon-text = Its wiring has been pulled out by the fistful.
starter-success = The beacon begins to tick.
starter-failure = The beacon starts up, with a howl from every speaker on the station.
starter-call = Start the distress beacon.
starter-leave = Get back to the dock.
starter-wakes = Behind the galley, something heavy slides off a shelf.
starter-air = Air
starter-rescued = You seal the shuttle and wait. Six hours later, a light moves among the stars.
starter-too-late = You sit down, just for a moment.
starter-type-go = go to the galley
starter-type-take = take the keycard
starter-type-unlock = unlock the door
