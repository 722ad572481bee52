# Where no source says, we decided. All of these are provisional.
rulings:
  limits:
    name: Limits bind purchases
    source: ruling
    text: A model that arrives through a table is never turned away by a limit. The Leader counts as one of the
      Champions.
  companions:
    name: Companions
    source: ruling
    text: Any Champion can take Roboteer or Creature Tamer when bought. A Companion counts toward no Grunt limit,
      rolls Aftermath as a Grunt, sits out whenever its Champion does, and leaves when its Champion is gone for
      good.
  promotion:
    name: A new Leader
    source: ruling
    text: A crew whose Leader is gone for good promotes a Champion, or failing that a Grunt, at the end of the Story
      Phase. The model gains Natural Leader and keeps its rank and Rating.
  nobody-ready:
    name: Nobody ready
    source: ruling
    text: A crew with nobody ready can forfeit a game, which ends all Absence, or retire. A forfeit counts in the
      standings and marks no rival.
  rival-reach:
    name: Reach from rivals
    source: ruling
    text: A crew gains Reach on a first meeting, or when, before the mark, it had met some other active crew more
      often than this one.
  annihilation-due:
    name: Annihilation stays due
    source: ruling
    text: Every meeting from the fifth on is an Annihilation. When an Ascension is due too, Annihilation comes first.
  encounter:
    name: Who picks an encounter
    source: ruling
    text: In the Wasteland the Underdog attacks and picks the Objective. A 10 on the Hazard roll means no Hazard.
  rescue:
    name: Rescue
    source: ruling
    text: Picking Rescue replaces the Objective roll. It is fought on the captor's Home Turf, or in the Wasteland
      against a Nomad. If both crews could pick it, the Underdog is asked first.
  occupy:
    name: Occupy
    source: ruling
    text: The Attacker borrows the Defender's Facilities only if it wins.
  tokens:
    name: Uncontested Tokens
    source: ruling
    text: Objective and Search Tokens both count in an Ascension game. A crew that Retreated holds none. If both
      crews are ready to Ascend and hold equally many, both stay in play.
  ending-crews:
    name: Crews that end
    source: ruling
    text: They roll no Aftermath and gain nothing from their last game. Their Captives go home and their Grunts
      disperse; then every Champion rolls, even one held Captive elsewhere, and so does a Grunt who leads.
  aftermath:
    name: Captured and Broken
    source: ruling
    text: Captured has the face 2 for Champions, and no effect after Annihilation or Ascension. Broken has no face;
      picked by name, the model leaves the crew.
  last-stand:
    name: Last Stand
    source: ruling
    text: The Champion dies whether or not there is a victim. The victim rolls no Aftermath.
  betrayal:
    name: Betrayal
    source: ruling
    text: The turncoat loses Natural Leader. If it is refused, or the other crew has ended, it is gone.
  random-captor:
    name: Nobody to capture
    source: ruling
    text: If no other player has an active crew, Captured on the Ascension Table is rolled again.
  legend:
    name: Legends
    source: ruling
    text: A Legend's free Upgrade ignores the Upgrade limit, and a True Legend's Rating does not change. The fee
      is the model's own Rating.
  training-tables:
    name: Training Tables
    source: ruling
    text: Brotherhood Scribes train on the scribe table and the rest on the soldier table. Where no source gives
      a Faction's table, the player picks the statistic.
  goals:
    name: Quest goals
    source: ruling
    text: A variant's replacement class or Ploy counts for the original.
  roll-off:
    name: Equal Reputations
    source: ruling
    text: Each crew rolls a die, and the lower is the Underdog.
