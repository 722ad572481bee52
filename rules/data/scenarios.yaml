# The starter set's scenarios, for one-off games and tournaments. Their rewards, and where they may be played, belong to
# that set's own campaign and are left out.
scenarios:
  skirmish:
    name: Skirmish
    kind: scenario
    source: starter
    text: A straight fight, scored by the enemies that each crew takes down.
    scenario:
      rounds: 4
      initiative: attacker
      search_tokens: 5
      setup: The Underdog is meant to attack. The crews start in corners that face each other across the table. Keep the
        Search Tokens 4" from one another and out of both crews' areas.
      scoring:
        grunts: {name: Enemy Grunts downed, points: 2, fact: grunts-downed}
        champions: {name: Enemy Champions downed, points: 3, fact: champions-downed}
        fled: {name: Enemies lost to Confusion, fact: fled}
  stockpile-raid:
    name: Stockpile Raid
    kind: scenario
    source: starter
    text: The Attacker hunts for two real caches among the decoys, and hauls them away.
    scenario:
      rounds: 3
      initiative: defender
      search_tokens: 3
      objective_tokens: 6
      setup: Lay the Objective Tokens face down, 8" from one another. Only two are real. The Attacker starts in one or
        two of the corners. The Defender deploys half its models, and brings on the others in Round 2 at a corner that
        the Attacker did not take.
      rules: A token is turned over when an attacking model is up to 1" from it. Models of both crews can drag a real
        one. An attacking model that drags it into one of its crew's areas leaves the table with it.
      ploy: intel
      ploy_side: attacker
      scoring:
        carried: {name: Tokens carried off, points: 5, side: attacker, most: 2}
        kept: {name: Real tokens in its area, points: 5, side: defender, most: 2}
        hidden: {name: Tokens still face down, points: 2, side: defender, most: 6, start: 6}
        champions: {name: Enemy Champions downed, fact: champions-downed}
        retreat: {name: The enemy Retreats, points: 2, fact: retreat, most: 1}
  retrieval-run:
    name: Retrieval Run
    kind: scenario
    source: starter
    text: The Attacker tries to hack three terminals, and the Defender to drive it off.
    scenario:
      rounds: 4
      initiative: attacker
      search_tokens: 5
      objective_tokens: 3
      setup: Each crew starts along a long edge. The Objective Tokens are terminals. Put them 10" from one another, on
        the Defender's half and outside its area.
      rules: To hack, an attacking model up to 1" from a terminal tests 3I, with a Bonus Die for each progress mark on
        it. It cannot be Engaged or a Beast. With 3 Hits or more the terminal is hacked, with 1 or 2 it gains a mark,
        and with none it loses all its marks. A model up to 1" from a terminal cannot shoot, and shots at it are
        Unlucky.
      ploy: system-override
      ploy_side: defender
      scoring:
        hacked: {name: Terminals hacked, points: 2, side: attacker, most: 3}
        retreat: {name: The Attacker Retreats, points: 5, side: defender, fact: retreat, most: 1}
        no-champion:
          {name: The Attacker stays but has no Champion standing, points: 3, side: defender, fact: no-champion, most: 1}
  land-grab:
    name: Land Grab
    kind: scenario
    source: starter
    text: Both crews crowd round four points of the Defender's ground, and the greater Health there wins.
    scenario:
      rounds: 4
      initiative: attacker
      search_tokens: 4
      objective_tokens: 4
      setup: Put the Objective Tokens in the Defender's area, 6" from one another and 4" from any edge. Each defending
        model deploys up to 3" from one. The Attacker deploys in a corner.
      rules: Before play, each of the Defender's Champions tests 2P, with a Bonus Die on its Home Turf. One that fails
        begins with a Fatigue. So does each defending Grunt, unless it is in the Control Area of a Champion who passed.
      ploy: roll-up
      ploy_side: attacker
      scoring:
        health: {name: Health of its models up to 3" from a token}
        empty: {name: Tokens with no model up to 3" away, side: attacker, most: 4}
  rumble:
    name: Rumble
    kind: scenario
    source: starter
    text: A few of each crew fight in a ring while the others look on, until one side has Proven Its Mettle.
    scenario:
      rounds: 4
      initiative: first-deployed
      search_tokens: 4
      setup: Clear a 5" circle at the centre, and put the Search Tokens in it. Each crew deploys models of up to 120
        Rating in all. Its others are Spectators at the table's edge, who are Exhausted and cannot be targeted.
      rules: To Rummage, roll three dice and keep the best two. A crew Proves Its Mettle by being the first to down
        enemies worth 60 Rating. Then every Spectator joins the fight, and each that passes a 2I test is only Weary.
      more_rummage_dice: 1
      ploy: creep-up
      scoring:
        mettle: {name: Proving Its Mettle, points: 5, most: 1, first_to_down: 60}
        downed: {name: Enemies downed, fact: downed}
        retreat: {name: Pips on one die rolled if the enemy Retreats, most: 10, after_retreat: true}
  starter-ambush:
    name: Ambush (starter set)
    kind: scenario
    source: starter
    text: The Defender is caught with part of its crew, and must end with more models than the Attacker.
    scenario:
      rounds: 5
      initiative: attacker
      search_tokens: 6
      setup: The Defender deploys a Champion and at most five Grunts, and rolls a die for each other model. On 1–2 it
        misses the game, on 3–6 it is in reserve, and on 7–10 it deploys as well. An Attacker with Scouting Points can
        pay 2 to hide a model anywhere that is 8" from all defending models.
      rules: Ahead of Round 1, up to three defending models can each test 2I, and on a pass shoot and take the Fatigue.
        A model in reserve arrives in Round 2 if it rolls 6 or more, and in Round 3 if not.
      ploy: cached-spoils
      ploy_side: defender
      scoring:
        standing: {name: Its models not Incapacitated, fact: standing}
        absent: {name: Models never on the table, points: -1, side: defender}
      tie_goes_to: attacker

ploys:
  intel:
    name: Intel
    kind: scenario
    when: As Round 2 or Round 3 starts
    text: Turn over one hidden Objective Token in Round 2, or every one in Round 3.
    source: starter
  system-override:
    name: System Override
    kind: scenario
    when: As your Turn starts
    text: All the terminals lose their progress marks.
    source: starter
  roll-up:
    name: Roll Up
    kind: scenario
    when: As a Round starts
    text: Until it ends, your active model can move 3" after each Action, unless it is Engaged or in the Defender's area.
    source: starter
  creep-up:
    name: Creep Up
    kind: scenario
    when: As your Turn starts, before the Spectators have joined in
    text: Move each of your Spectators 3".
    source: starter
  cached-spoils:
    name: Cached Spoils
    kind: scenario
    when: As any Round but the first starts
    text: Place two Search Tokens, each up to 1" from a friend. The model that takes your first Turn can Rummage for
      free.
    source: starter

rulings:
  scenarios:
    name: Scenarios
    source: ruling
    text: The starter set's scenarios are played only in one-off games and tournaments, by any two crews and for no
      rewards. Equal scores are a draw, except in its Ambush. A Retreat ends the game, which is then scored as it stands.
  scenario-scores:
    name: Scoring a scenario
    source: ruling
    text: A model that flees counts as downed, except in Skirmish, where it is worth only the point for Confusion. In the
      starter set's Ambush a crew's score is its models left, without any that never came on. Players may give scores
      for an ordinary Objective too, and the higher then wins.
