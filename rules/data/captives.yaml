# Each Faction's Captive table, and the roll that follows a ransom. The crew that rolls is "you".
tables:
  redeem-captive:
    name: Redeem Captive
    source: community
    results:
      escape:
        name: Escape!
        text: The Captive goes home.
        faces: [1, 1]
        effects:
        - {do: go-home}
      theft:
        name: Theft
        text: The Captive runs off for good, with a die of your Caps.
        faces: [2, 5]
        effects:
        - {do: leave}
        - {do: lose-roll, resource: caps}
      rehabilitation-6:
        name: Rehabilitation
        text: Your Leader tests 4C. With 4 or more Hits, the Captive joins you as an Outsider.
        faces: [6, 6]
        effects:
        - {do: redeem, amount: 4}
      rehabilitation-7:
        name: Rehabilitation
        text: Your Leader tests 4C. With 3 or more Hits, the Captive joins you as an Outsider.
        faces: [7, 7]
        effects:
        - {do: redeem, amount: 3}
      rehabilitation-8:
        name: Rehabilitation
        text: Your Leader tests 4C. With 2 or more Hits, the Captive joins you as an Outsider.
        faces: [8, 8]
        effects:
        - {do: redeem, amount: 2}
      rehabilitation-9:
        name: Rehabilitation
        text: Your Leader tests 4C. With 1 or more Hits, the Captive joins you as an Outsider.
        faces: [9, 9]
        effects:
        - {do: redeem, amount: 1}
      new-crew-member:
        name: New Crew Member
        text: The Captive joins your crew as an Outsider.
        faces: [10, 10]
        effects:
        - {do: join}
  judge-captive:
    name: Judge Captive
    source: community
    results:
      innocent:
        name: Innocent
        text: The Captive goes home.
        faces: [1, 2]
        effects:
        - {do: go-home}
      trial:
        name: Trial
        text: You gain 3 XP. The Captive goes home if it passes a 1C or 1I test, and dies if not.
        faces: [3, 5]
        effects:
        - {do: gain, resource: xp, amount: 3}
        - {do: trial}
      guilty:
        name: Guilty
        text: The Captive dies, and you gain 2 XP.
        faces: [6, 10]
        effects:
        - {do: die}
        - {do: gain, resource: xp, amount: 2}
  devour-captive:
    name: Devour Captive
    source: community
    results:
      escape:
        name: Escape!
        text: The Captive goes home.
        faces: [1, 1]
        effects:
        - {do: go-home}
      devour:
        name: Devour
        text: The Captive dies, and each of your models who is not Absent recovers one lowered statistic.
        faces: [2, 8]
        effects:
        - {do: die}
        - {do: heal-crew}
      feeding-frenzy:
        name: Feeding Frenzy
        text: The Captive dies, and one of your models takes a free Upgrade.
        faces: [9, 10]
        effects:
        - {do: die}
        - {do: upgrade-any}
  sell-captive:
    name: Sell Captive
    source: community
    results:
      escape:
        name: Escape!
        text: The Captive goes home.
        faces: [1, 2]
        effects:
        - {do: go-home}
      fight-pits:
        name: Fight Pits
        text: The Captive is sold for a die of Caps.
        faces: [3, 4]
        effects:
        - {do: leave}
        - {do: gain-roll, resource: caps, amount: 1}
      scrap-mines:
        name: Scrap Mines
        text: The Captive is sold for a die of Parts.
        faces: [5, 7]
        effects:
        - {do: leave}
        - {do: gain-roll, resource: parts, amount: 1}
      two-enter-one-leaves:
        name: Two Enter, One Leaves
        text: The Captive dies, and you gain 3 XP.
        faces: [8, 9]
        effects:
        - {do: die}
        - {do: gain, resource: xp, amount: 3}
      we-have-a-winner:
        name: We Have... a Winner?!
        text: The Captive kills one of your models, drawn by lot, and takes its place.
        faces: [10, 10]
        effects:
        - {do: take-place}
  taken-for-a-ride:
    name: Taken for a Ride
    source: community
    results:
      escape:
        name: Escape!
        text: The Captive goes home.
        faces: [1, 1]
        effects:
        - {do: go-home}
      dies-in-the-gauntlet:
        name: Dies in the Gauntlet
        text: The Captive dies, and each of your models who is not Absent recovers one lowered statistic.
        faces: [2, 5]
        effects:
        - {do: die}
        - {do: heal-crew}
      dies-at-the-boss:
        name: Dies at the Boss
        text: The Captive dies, and you gain 3 XP.
        faces: [6, 8]
        effects:
        - {do: die}
        - {do: gain, resource: xp, amount: 3}
      beats-the-gauntlet:
        name: Beats the Gauntlet
        text: The Captive joins your crew as an Outsider. One of your Champions, drawn by lot, rolls two Serious Injuries.
        faces: [9, 10]
        effects:
        - {do: join}
        - {do: injure-champion, amount: 2}
  convert-captive:
    name: Convert Captive
    source: community
    results:
      escape:
        name: Escape!
        text: The Captive goes home.
        faces: [1, 1]
        effects:
        - {do: go-home}
      profane:
        name: Profane
        text: The Captive dies.
        faces: [2, 5]
        effects:
        - {do: die}
      believer:
        name: Believer
        text: The Captive is gone for good, and you gain 3 XP.
        faces: [6, 8]
        effects:
        - {do: leave}
        - {do: gain, resource: xp, amount: 3}
      devout:
        name: Devout
        text: The Captive joins your crew as an Outsider.
        faces: [9, 10]
        effects:
        - {do: join}
  sacrifice-captive:
    name: Sacrifice Captive
    source: community
    results:
      escape:
        name: Escape!
        text: The Captive goes home.
        faces: [1, 1]
        effects:
        - {do: go-home}
      blessed:
        name: Blessed
        text: The Captive dies, and you pick a blessing.
        faces: [2, 6]
        effects:
        - {do: die}
        - {do: bless, amount: 1}
      bountiful-blessings:
        name: Bountiful Blessings
        text: The Captive dies, and you pick two blessings or a free Holy Mothman.
        faces: [7, 10]
        effects:
        - {do: die}
        - {do: bless, amount: 2}
  detain-captive:
    name: Detain Captive
    source: community
    results:
      escape:
        name: Escape!
        text: The Captive goes home.
        faces: [1, 1]
        effects:
        - {do: go-home}
      you-dont-mess-with-the-gunners:
        name: You Don't Mess With the Gunners!
        text: The Captive goes home, and you can put a Bounty on it without using an action.
        faces: [2, 2]
        effects:
        - {do: go-home}
        - {do: free-bounty}
      the-target-as-promised:
        name: The Target, as Promised
        text: You can sell the Captive to a third crew. If nobody buys, the Contract is Fulfilled.
        faces: [3, 6]
        effects:
        - {do: sell-on}
      contract-fulfilled:
        name: Contract Fulfilled
        text: The Captive is gone for good, and you gain half its Rating in Caps.
        faces: [7, 10]
        effects:
        - {do: cash-in}
  eat-captive:
    name: Eat Captive
    source: community
    results:
      escape:
        name: Escape!
        text: The Captive goes home.
        faces: [1, 1]
        effects:
        - {do: go-home}
      a-little-stringy:
        name: A Little Stringy...
        text: The Captive dies, and each of your models who is not Absent recovers one lowered statistic.
        faces: [2, 5]
        effects:
        - {do: die}
        - {do: heal-crew}
      a-feast-fit-for-a-king:
        name: A Feast Fit for a King!
        text: The Captive dies. Your next Recruit action can roll for Nourishment, ignoring 1s; with a Food Store it counts
          as a 10.
        faces: [6, 10]
        effects:
        - {do: die}
        - {do: feast}
  abduct-captive:
    name: Abduct Captive
    source: community
    results:
      escape:
        name: Escape!
        text: The Captive goes home.
        faces: [1, 1]
        effects:
        - {do: go-home}
      came-back-wrong:
        name: Came Back Wrong
        text: The Captive goes home. For as long as it stays there, you can use one Facility of its crew.
        faces: [2, 4]
        effects:
        - {do: go-home}
        - {do: share-facility}
      why-are-you-beeping:
        name: Why Are You Beeping?
        text: The Captive goes home, and one of your models copies an Upgrade or Perk that it earned.
        faces: [5, 7]
        effects:
        - {do: go-home}
        - {do: copy}
      donated-to-science:
        name: Donated to Science
        text: The Captive dies, and one of your models takes a free Upgrade.
        faces: [8, 10]
        effects:
        - {do: die}
        - {do: upgrade-any}
  toil-for-the-mechanist:
    name: Toil for the Mechanist!
    source: community
    results:
      escape:
        name: Escape!
        text: The Captive goes home.
        faces: [1, 2]
        effects:
        - {do: go-home}
      toil:
        name: Toil
        text: The Captive is gone for good, and you gain a die of Parts.
        faces: [3, 6]
        effects:
        - {do: leave}
        - {do: gain-roll, resource: parts, amount: 1}
      hard-toil:
        name: Hard Toil
        text: The Captive is gone for good, and you gain the higher of two dice in Parts.
        faces: [7, 10]
        effects:
        - {do: leave}
        - {do: gain-roll, resource: parts, amount: 2}
  toil-for-the-mechanist-machines:
    name: Toil for the Mechanist! (Machines)
    source: community
    results:
      escape:
        name: Escape!
        text: The Captive goes home.
        faces: [1, 2]
        effects:
        - {do: go-home}
      parts:
        name: Parts
        text: The Captive is broken up for a die of Parts.
        faces: [3, 6]
        effects:
        - {do: die}
        - {do: gain-roll, resource: parts, amount: 1}
      new-friend:
        name: New Friend
        text: The Captive joins your crew as an Outsider.
        faces: [7, 10]
        effects:
        - {do: join}
  ransom:
    name: Negotiate Release
    source: community
    results:
      dies:
        name: It Goes Wrong
        text: The Captive dies, and nothing is paid.
        faces: [1, 1]
        effects:
        - {do: die}
      exchanged:
        name: Exchanged
        text: The Captive comes home, and you pay the price.
        faces: [2, 9]
        effects:
        - {do: pay-ransom}
        - {do: go-home}
      slips-away:
        name: Slips Away
        text: The Captive comes home, and nothing is paid.
        faces: [10, 10]
        effects:
        - {do: go-home}
