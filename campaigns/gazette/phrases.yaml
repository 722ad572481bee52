# The Gazette's wordings, by fact. Any wording of a key must be true whenever that key is used: the editor may have
# opinions, but invents no event. A crew's name can be singular or plural, so it takes only the past tense and no
# possessive; a model has no pronoun.

# Stories
ascension.headline:
  - "{crew}: from here on, a legend"
  - "Ascension for {crew}"
  - "Nothing left to prove for {crew}"
ascension:
  - "It can be done. {crew} Ascended, and left the rest of us to squabble over the scrap."
  - "Most crews end in a ditch. {crew} ended in an Ascension."
  - "Tell it to your grandchildren, should you last: {crew} Ascended."
ascension.ascension:
  - "The last to stand in the way: {opponent}."
  - "The closest view of it went to {opponent}, across the table."
wiped-out.headline:
  - "{crew} wiped out"
  - "The end of the road for {crew}"
  - "Last rites for {crew}"
  - "{crew} struck off the map"
wiped-out:
  - "Cross a name off the list: the story of {crew} is over."
  - "There is one crew fewer in the Wasteland, and its name was {crew}."
  - "The Gazette has cancelled the subscription of {crew}, there being no crew left to deliver to."
wiped-out.ascension:
  - "An Ascension was within reach, and {opponent} stood in the way."
  - "It was all staked on an Ascension, and lost to {opponent}."
wiped-out.annihilation:
  - "The feud with {opponent} came to an Annihilation, which lived up to its name."
  - "An Annihilation against {opponent} finished it."
record:
  - "The books close on {games} and {wins}."
  - "The final account: {games}, {wins}."
upset.headline:
  - "{loser} humbled by {winner}"
  - "Nobody told {winner} the odds"
  - "Giant-killing night for {winner}"
  - "Red faces at {loser}"
  - "So much for the reputation of {loser}"
upset:
  - "On paper it was no contest: Reputation {low} against {high}. {winner} beat {loser} regardless, and we apologise on behalf of paper."
  - "{loser} brought a Reputation of {high}. {winner} brought {low}, and took home the win."
  - "{winner} began {gap} points of Reputation behind {loser}, and won without them."
  - "Anyone who backed {winner} is buying the drinks. A crew of Reputation {low} saw off {loser}, rated {high}."
  - "A Reputation of {high} stops no bullets, as {loser} learned from {winner}, rated a mere {low}."
upset.game:
  - "It happened in {game}{where}."
  - "The occasion was {game}{where}."
  - "All it took was {game}{where}."
position:
  - "The standings put {crew} in {position} place."
  - "This edition finds {crew} in {position} place."
leader-dead.headline:
  - "{name} of {crew} is dead"
  - "An empty chair at {crew}"
  - "No more orders from {name}"
  - "Black armbands for {crew}"
leader-dead:
  - "{crew} lost a Leader."
  - "The top job at {crew} fell vacant in the usual way."
  - "Rank is no armour, as the Leader of {crew} found out."
leader-captive.headline:
  - "{name} in the hands of {captor}"
  - "Leader of {crew} behind bars"
  - "An unwilling guest for {captor}"
leader-captive:
  - "{name}, Leader of {crew}, is now a Captive of {captor}. We would not count on room service."
  - "{captor} came by a prize Captive: {name}, who is supposed to be leading {crew}."
driven-out.headline:
  - "No fixed address for {crew}"
  - "No place like home for {crew}"
  - "{crew} on the road"
driven-out:
  - "{crew} joined the Nomads, a club that nobody applies to."
  - "{crew} turned Nomadic. Letters may be left under any rock."
  - "Home is now wherever the boots come off for {crew}, newly Nomadic."
top.headline:
  - "{crew} on top"
  - "Make way for {crew}"
  - "A new name at the top: {crew}"
top:
  - "{crew} took first place from {former}. The view is fine up there, and so is everybody's aim."
  - "First place changed hands, from {former} to {crew}."
  - "{former} began the night in first place. {crew} ended it there."
streak.headline:
  - "{Count} in a row for {crew}"
  - "Can anyone stop {crew}?"
  - "{crew} again"
streak:
  - "{crew} made it {count} wins running, this time against {opponent}. Volunteers to end the run may form a line."
  - "That is {count} straight wins for {crew}, with {opponent} the latest to oblige."
rampage.headline:
  - "{name} runs riot"
  - "{Count} down to {name}"
  - "Keep clear of {name}"
rampage:
  - "{name} of {crew} downed {count} of {opponent} in one game: {victims}."
  - "{victims} have two things in common. They fought for {opponent}, and {name} of {crew} put them on the ground."
tier.headline:
  - "Another rung for {crew}"
  - "Tier {tier} for {crew}"
  - "{crew} on the way up"
  - "Big plans at {crew}"
tier:
  - "Word reaches us that {crew} made Tier {tier}, and we were told to print it."
  - "{crew} reached Tier {tier}. The neighbours are advised to check their locks."
  - "Ambition pays: {crew} moved up to Tier {tier}."
  - "{crew} arrived at Tier {tier}, one step nearer to legend."
win.headline:
  - "{loser} beaten by {winner}"
  - "A good night for {winner}"
  - "The spoils go to {winner}"
  - "{winner} too much for {loser}"
  - "Bragging rights for {winner}"
draw.headline:
  - "Nothing between {first} and {second}"
  - "Stalemate for {first} and {second}"
  - "Honours even for {first} and {second}"
forfeit.headline:
  - "A walkover for {winner}"
  - "Not a shot fired for {winner}"
waiting.headline:
  - "The lines are drawn"
  - "All quiet, for now"
  - "Trouble expected"
waiting:
  - "No result has reached this desk. On the card: {tables}."
  - "The presses are waiting for a result. The draw gave us {tables}."
waiting.empty:
  - "No result has reached this desk."

# Results
win:
  - "{winner} beat {loser} in {game}{where}."
  - "{Game}{where} went to {winner}, at the expense of {loser}."
  - "{loser} came second of two in {game}{where}, behind {winner}."
  - "{winner} got the better of {loser} in {game}{where}."
  - "{winner} and {loser} had a disagreement{where}. {Game} settled it for {winner}."
  - "{winner} saw off {loser} in {game}{where}."
  - "{loser} lost {game} to {winner}{where}."
  - "{loser} will not be telling the story of {game}{where}, so we shall: {winner} won."
  - "Chalk one up for {winner}, after {game} against {loser}{where}."
draw:
  - "{first} and {second} fought {game} to a draw{where}."
  - "{Game}{where} settled nothing between {first} and {second}."
  - "{first} drew with {second} in {game}{where}, which will have pleased nobody."
  - "{first} met {second} in {game}{where}, and neither could claim the win."
  - "{Game}{where} ended level, and left {first} and {second} with unfinished business."
forfeit:
  - "{loser} forfeited to {winner}."
  - "{winner} saved on ammunition, thanks to a forfeit by {loser}."
retreat:
  - "{crew} retreated."
  - "{crew} found a pressing reason to be elsewhere, and retreated."
  - "It ended with {crew} in retreat."
casualties:
  - "{Models} went down."
  - "{Models} hit the dirt."
  - "The stretchers came out for {models}."
  - "It put {models} out of action."
  - "The bill came to {models} down."
best:
  - "{name} of {crew} accounted for {count}."
  - "{Count} fell to {name} of {crew}."
  - "Credit {count} to {name} of {crew}."
killed:
  - "{names} did not survive."
  - "It was the last outing for {names}."
  - "The shovels came out for {names}."
taken:
  - "{names} ended up in captivity."
  - "A cell was found for {names}."
disputed:
  - "The result is disputed."

# Briefs
figures:
  - "The night in figures: {games}, {down} down, {dead} dead."
  - "For those keeping count: {games}, {down} down, {dead} dead."
bye:
  - "{crews} had a bye, and the rare pleasure of not being shot at."
  - "A bye kept {crews} out of harm's way."
  - "{crews} drew a bye."
unfinished:
  - "No confirmed result yet from {games}."

# Obituaries
death.blow:
  - "It was {killer} of {opponent} who did for {name}{weapon}."
  - "{name} fell to {killer} of {opponent}{weapon}, and never got up."
  - "{name} died of wounds dealt by {killer} of {opponent}{weapon}."
  - "The last thing to happen to {name} was {killer} of {opponent}{weapon}."
death.wounds:
  - "The game against {opponent} was one too many for {name}."
  - "{name} went down against {opponent}, and stayed down."
  - "{name} died of wounds taken against {opponent}."
  - "{name} went out to meet {opponent}, and did not come home."
death.captive:
  - "{name} was a Captive of {captor}, and will not be coming home."
  - "Captivity under {captor} was the end of {name}."
  - "{name} died a Captive of {captor}."
  - "{name} did not survive the hospitality of {captor}."
death.cause:
  - "{name} is dead. The certificate reads “{cause}”."
  - "{name} has died. The cause on record is “{cause}”."
death:
  - "{name} has died. No cause was given."
career.none:
  - "No game is on record."
career.one:
  - "The whole career was one game."
  - "A first game, and a last."
  - "One game was all there was time for."
career:
  - "Fought {games}, with {wins}."
  - "A career of {games} brought {wins}."
  - "Turned out for {games}, and saw {wins}."
career.victims:
  - "Downed {victims}."
  - "Will be remembered, not fondly, by the friends of {victims}."
career.many-victims:
  - "Downed {count} enemies, {victims} among them."
career.falls:
  - "Had gone down {times} before, and got up."
  - "Had been carried off {times} already."
career.upgrades:
  - "Earned {upgrades}."
farewell:
  - "No flowers, as there are none."
  - "The boots are spoken for."
  - "Creditors are asked to wait until after the service."
  - "Mourners should bring their own shovel."
  - "Rest in peace, or the nearest local equivalent."
  - "Donations in Caps, please."
  - "Gone where the rads can do no harm."
  - "The Wasteland is a little quieter."
  - "A minute's silence will be held, gunfire permitting."
  - "Somebody else will have to take the night watch."
  - "Off the roster, but not out of mind."

# Posters
bounty:
  - "The money is from {setters}. Bring proof."
  - "Sponsored by {setters}, in the public interest."
  - "Signed, {setters}. Do not approach; shoot from there."
  - "Put up by {setters}. Payable on death, no questions asked."
  - "With the compliments of {setters}. Wounded does not count."
  - "By order of {setters}. Dead, if you please."
captive:
  - "If found, do not return to {captor}."
  - "Locked up by {captor}. No visiting hours."
  - "Held by {captor}. Offers are invited."
  - "Last seen in the keeping of {captor}."
  - "A guest of {captor}, and not by choice."
captive.unheld:
  - "A Captive, whereabouts unknown."

# Standings
climb:
  - "{crew} climbed from {before} to {after}."
  - "{crew} went up {places}, to {after}."
  - "{crew} elbowed into {after}, from {before}."
  - "{crew} gained {places}, to stand {after}."

# Grudges
grudge.annihilation:
  - "Their next game is an Annihilation. Order the headstone now, and leave the name blank."
  - "One more meeting, and it is an Annihilation."
grudge.challenge:
  - "{crew} threw down the gauntlet, and {opponent} picked it up."
  - "{crew} called out {opponent}. The answer was yes."
grudge.captive:
  - "{culprit} ended the night holding {names}, and {crew} will have noticed."
  - "There is the small matter of {names}, locked up by {culprit}."
grudge.blood:
  - "{crew} lost {names} after facing {culprit}, and such things get remembered."
  - "There is a score to settle for {names} of {crew}."
  - "{crew} will want a word about {names}."
grudge.bounty:
  - "{culprit} put a price on {names}, which is hard not to take personally."
  - "The Bounty on {names} came from {culprit}."
grudge.lead:
  - "After {meetings}, it stands {most}–{least} to {crew}."
  - "The score is {most}–{least} to {crew}, over {meetings}."
grudge.level:
  - "{Meetings}, and nothing to choose between them."
  - "All square after {meetings}."
