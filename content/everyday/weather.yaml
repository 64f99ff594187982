# yaml-language-server: $schema=../../schemas/pack.json
format: 1
inputs:
  season:
    title: Season
    description: For the weather. Space has none.
    choices: [spring, summer, autumn, winter]

generators:
  weather:
    title: Weather
    description: Today's sky, how it feels, what it does to a journey or a scene, and what comes next.
    fields:
      time of year: <if genre is not space then <Season>>
      sky: <weather-day with <if genre is space then space|<season>> as today>
      feels: <today.feels>
      effect: <today.effect>
      next: <today.next>
    brief: <sky> <feels>

tables:
  # One row is a whole day, so that its parts agree. Most days are ordinary.
  weather-day:
    helper: true
    columns: [feels, effect, next]
    rows:
      - text: Small white clouds on a fresh blue sky.
        feels: Mild, with a light breeze.
        effect: Good going, and everyone who has put off a journey is on the road.
        next: Another fine day.
        tags: [spring]
      - text: Sunshine and quick showers, by turns.
        feels: Warm one minute and chilly the next.
        effect: Strangers keep ending up under the same shelter.
        next: A clear, cool night.
        tags: [spring]
      - text: Soft, steady rain.
        feels: Cool, and smelling of earth.
        effect: Footprints take well in the wet ground, including yours.
        next: It thins to drizzle by morning.
        tags: [spring]
      - text: High, even cloud.
        feels: Neither warm nor cold.
        effect: Nothing slows you, and there is no glare to spoil a long view.
        next: Light rain after dark.
        tags: [spring]
      - text: Clear, after a late frost.
        feels: Sharp at dawn, and pleasant by noon.
        effect: An early start finds the mud still hard.
        next: Milder, with cloud.
        tags: [spring]
      - text: Big clouds racing in from the west.
        feels: Blustery and bright.
        effect: Hats, papers and anything thrown go astray.
        next: The wind drops at sunset.
        tags: [spring]
      - text: Mist in the hollows, and blue above.
        feels: Damp and still.
        effect: Low ground is hidden until mid-morning.
        next: A warm afternoon, and mist again tomorrow.
        tags: [spring]
      - text: Cloudless, for the first time in weeks.
        feels: Warm enough to carry your coat.
        effect: Windows stand open, and talk can be overheard.
        next: Two more days like it.
        tags: [spring]
      - text: Low cloud and fine drizzle.
        feels: Clammy.
        effect: Stone and wood are slick, and climbing is slow.
        next: Brighter by tomorrow noon.
        tags: [spring]
      - text: Clearing, after a night of rain.
        feels: Fresh and dripping.
        effect: Puddles hide the potholes, and yesterday's tracks are gone.
        next: Dry for a day or two.
        tags: [spring]
      - text: Pale sun in a hard east wind.
        feels: Colder than it looks.
        effect: Dry roads make for good time, if you keep moving.
        next: Frost tonight.
        tags: [spring]
      - text: Hazy sunshine, with pollen drifting.
        feels: Warm and drowsy.
        effect: Anyone who is hiding may well sneeze.
        next: A shower will clear the air.
        tags: [spring]
      - text: Grey, with brighter patches.
        feels: Cool and calm.
        effect: An easy day's travel, with birds that fall silent when anyone comes near.
        next: Much the same.
        tags: [spring]
      - text: A dark shower passing, with a rainbow behind it.
        feels: Cool and rinsed.
        effect: One soaking, and the rest of the day to dry in.
        next: Fewer showers tomorrow.
        tags: [spring]
      - text: Thin cloud, and a ring round the sun.
        feels: Mild, with the breeze swinging south.
        effect: A good day to cover ground, while it lasts.
        next: Rain by tomorrow's breakfast.
        tags: [spring]
      - text: Bright, with a warm wind off the hills.
        feels: Suddenly like summer.
        effect: Meltwater fills the streams, which are deepest in the afternoon.
        next: Cooler, and the water falls in two days.
        tags: [spring]
      - text: Heavy rain from dawn to dusk.
        feels: Wet through within the hour.
        effect: Low roads flood, and the way round adds half a day.
        next: Showers, and mud for a week.
        tags: [spring]
      - text: Towering clouds and bursts of hail.
        feels: Stinging cold while it falls.
        effect: Animals bolt, and for ten minutes nobody can hear a thing.
        next: A calm evening.
        tags: [spring]
      - text: Wet snow, falling on the blossom.
        feels: Raw, and nobody is dressed for it.
        effect: High roads close, and farmers want help getting the lambs in.
        next: Gone by noon tomorrow.
        tags: [spring]
      - text: The first thunderstorm of the year.
        feels: Close, then suddenly cold.
        effect: An hour is lost to sheltering, and open ground is dangerous.
        next: A bright, washed morning.
        tags: [spring]
      - text: Blue from edge to edge.
        feels: Hot in the sun, and pleasant in the shade.
        effect: Dry roads and long light add an hour to the day's travel.
        next: More of the same.
        tags: [summer]
      - text: Slow, puffy clouds.
        feels: Warm, with a gentle breeze.
        effect: Easy going, and people are outdoors and ready to talk.
        next: A fine, starry night.
        tags: [summer]
      - text: Grey at first, burning off by mid-morning.
        feels: Cool, then warm.
        effect: Those who start early do the hard miles in comfort.
        next: Hotter tomorrow.
        tags: [summer]
      - text: A white haze.
        feels: Sticky and still.
        effect: Tempers are short, and food spoils by evening.
        next: Thunder within two days.
        tags: [summer]
      - text: Clear, with a dry wind.
        feels: Hot and gritty.
        effect: Anyone on an unpaved road raises dust that shows for miles.
        next: The wind dies at dusk.
        tags: [summer]
      - text: Warm, light rain.
        feels: Soft, and almost welcome.
        effect: The dust is laid, and footsteps make no noise.
        next: Clearing by evening.
        tags: [summer]
      - text: Overcast and bright.
        feels: Mild.
        effect: The best kind of day for a long march or heavy work.
        next: Sun tomorrow.
        tags: [summer]
      - text: Sunny, with wisps of very high cloud.
        feels: Warm and dry.
        effect: From any height you can see a day's journey ahead.
        next: Cloud thickens late tomorrow.
        tags: [summer]
      - text: Clear, with a heavy dew.
        feels: Fresh early, and hot by noon.
        effect: Whoever crossed the grass at dawn has left a dark trail.
        next: A warm, short night.
        tags: [summer]
      - text: Broken cloud and a stiff breeze.
        feels: Fresh, for the season.
        effect: Good for sails and washing, and it keeps the flies off.
        next: Calmer and warmer.
        tags: [summer]
      - text: Low cloud, without a breath of wind.
        feels: Muggy.
        effect: Midges make it a misery to keep still near water.
        next: Drizzle overnight.
        tags: [summer]
      - text: Sun, with showers passing in the distance.
        feels: Warm, with cool gusts.
        effect: You can see each shower coming in time to find a roof.
        next: A dry day.
        tags: [summer]
      - text: A golden, cloudless day.
        feels: Warm until long after dark.
        effect: Sleeping out is a pleasure, and people stay up late on their doorsteps.
        next: A little mist at dawn.
        tags: [summer]
      - text: Dull, with spits of rain.
        feels: Cool enough for a coat.
        effect: Roads are quiet, and farmers are hurrying to get the hay in.
        next: Proper rain tonight.
        tags: [summer]
      - text: Clouds piling up all afternoon.
        feels: Hot and heavy.
        effect: The morning is fine for travel, but animals are restless by three.
        next: A storm after dark.
        tags: [summer]
      - text: Deep blue, after a storm in the night.
        feels: Clean and cool.
        effect: Branches lie across the road, and the streams run brown.
        next: Settled for several days.
        tags: [summer]
      - text: A glaring sun, and shimmer on the road.
        feels: Too hot to touch metal.
        effect: Travel at noon takes twice the water, and guards keep to the shade.
        next: No relief for three days.
        tags: [summer]
      - text: Black cloud, lightning and a downpour.
        feels: Stifling, then cold and drenched.
        effect: Dry ditches become torrents in minutes.
        next: Over in two hours, and fresher after.
        tags: [summer]
      - text: A red sun, behind smoke from a distant fire.
        feels: Parched, with a taste of ash.
        effect: The view ends at half a mile, and nobody will thank you for lighting a flame.
        next: Clearer when the wind turns.
        tags: [summer]
      - text: Steady rain, set in for the day.
        feels: Mild and sodden.
        effect: Outdoor plans are called off, and every public room is packed.
        next: Steaming sunshine.
        tags: [summer]
      - text: Clear, with a low golden sun.
        feels: Crisp.
        effect: Good going, though anyone facing the sunset is half blind.
        next: A cold night.
        tags: [autumn]
      - text: A lid of grey cloud.
        feels: Cool and still.
        effect: Sound carries, and voices can be heard across a valley.
        next: Drizzle by morning.
        tags: [autumn]
      - text: Morning mist, lifting to blue.
        feels: Chilly, then mild.
        effect: Until ten you can pass close to a lookout unseen.
        next: The mist returns at dusk.
        tags: [autumn]
      - text: Fast clouds and flying leaves.
        feels: Gusty and cool.
        effect: The rustling covers any footstep.
        next: Rain on the same wind.
        tags: [autumn]
      - text: Thin, persistent drizzle.
        feels: Damp in every seam.
        effect: Wet leaves make slopes and steps treacherous.
        next: Drier, but no brighter.
        tags: [autumn]
      - text: Soft sunshine, with gossamer on the air.
        feels: As warm as late summer.
        effect: Easy travel, with fruit in the hedges.
        next: One more day of it.
        tags: [autumn]
      - text: Bright, after the first frost.
        feels: Nipping at fingers and ears.
        effect: Dry leaves crunch, and nobody can move quietly.
        next: A harder frost tonight.
        tags: [autumn]
      - text: Showers, with gleams of sun.
        feels: Fresh.
        effect: You lose no time if you do not mind getting wet twice.
        next: A clear evening.
        tags: [autumn]
      - text: Steady rain from a low sky.
        feels: Cold about the neck and feet.
        effect: Unpaved roads turn to mud, and wheels stick.
        next: It stops in the night.
        tags: [autumn]
      - text: High cloud, with geese going over.
        feels: Cool, with a breeze from the north.
        effect: A good day for distance, and hunters are out.
        next: Colder each day.
        tags: [autumn]
      - text: Dull and dry.
        feels: Mild, and smelling of bonfires.
        effect: One more column of smoke will attract no notice.
        next: Little change.
        tags: [autumn]
      - text: Rippled cloud, after a red dawn.
        feels: Oddly mild.
        effect: Fine until mid-afternoon, and locals advise stopping early.
        next: Wind and rain by nightfall.
        tags: [autumn]
      - text: Pale blue, with cloud on the hilltops.
        feels: Cool and damp.
        effect: The low road is clear, and the high one is easy to lose.
        next: The cloud comes down.
        tags: [autumn]
      - text: Rain at dawn, then slow clearing.
        feels: Chilly and clean.
        effect: Soft ground shows everyone who has passed since breakfast.
        next: A dry, breezy day.
        tags: [autumn]
      - text: Cloudless, with a huge moon to follow.
        feels: Cool and dry.
        effect: You can travel all night without a light.
        next: Fog in the valleys.
        tags: [autumn]
      - text: Heavy cloud that never quite rains.
        feels: Raw.
        effect: Dusk comes an hour early, and catches people on the road.
        next: Showers tomorrow.
        tags: [autumn]
      - text: Thick fog that does not lift.
        feels: Cold and dripping.
        effect: You can see ten paces, and leaving the road means getting lost.
        next: A breeze clears it tomorrow.
        tags: [autumn]
      - text: A gale, with sheets of rain.
        feels: Hard to stand up in.
        effect: Trees come down, and no boat will put out.
        next: It blows itself out by dawn.
        tags: [autumn]
      - text: A third day of heavy rain.
        feels: Nothing that you own is dry.
        effect: Rivers are over their banks, and a bridge may be gone.
        next: The water peaks tomorrow.
        tags: [autumn]
      - text: Slate-grey cloud, and the first sleet.
        feels: Bitter in the wind.
        effect: Anyone who is wet needs warmth and a roof by dark.
        next: Snow on the hills by morning.
        tags: [autumn]
      - text: Hard blue, over a white frost.
        feels: Cold, dry and still.
        effect: Frozen ground makes for good time, and breath gives away anyone hiding.
        next: Colder tonight.
        tags: [winter]
      - text: Flat grey from dawn to dusk.
        feels: Chilly and dull.
        effect: The roads are open and nearly empty, so travellers are remembered.
        next: The same again.
        tags: [winter]
      - text: A few flakes, drifting down.
        feels: Cold, but gentle.
        effect: A dusting shows every track for an hour or two.
        next: Clearing after dark.
        tags: [winter]
      - text: Cold rain.
        feels: Worse than snow.
        effect: Fingers fumble at knots and locks, and wood will not light.
        next: It may freeze overnight.
        tags: [winter]
      - text: A weak sun behind thin cloud.
        feels: Bearable, if you keep moving.
        effect: Fair going, with eight hours of light to do it in.
        next: Snow in a day or two.
        tags: [winter]
      - text: Sunshine on last night's snow.
        feels: Sharp and dazzling.
        effect: Walking is slow, and anything dark can be seen a mile off.
        next: A hard frost.
        tags: [winter]
      - text: Low cloud and a thaw.
        feels: Mild, with everything dripping.
        effect: Roads are slush, and ice that bore weight yesterday will not today.
        next: Rain, then colder.
        tags: [winter]
      - text: Clear, with a north wind.
        feels: It cuts through any coat.
        effect: Sentries stay in their shelters, and faces are hidden by scarves.
        next: The wind eases tomorrow.
        tags: [winter]
      - text: Heavy, yellowish cloud.
        feels: Hushed, and a little less cold.
        effect: Good going for now, and the shops are selling out.
        next: Deep snow by morning.
        tags: [winter]
      - text: Showers of sleet.
        feels: Raw and gusty.
        effect: You need a stop every few hours to get warm.
        next: Drier and colder.
        tags: [winter]
      - text: Broken cloud on a south-west breeze.
        feels: Mild for the season.
        effect: Muddy but passable, and people are out mending things.
        next: Rain tomorrow.
        tags: [winter]
      - text: Mist, with a red sun low in it.
        feels: Damp and cold.
        effect: Landmarks are hard to make out beyond a few hundred paces.
        next: Frost and fog tonight.
        tags: [winter]
      - text: Bright spells between flurries.
        feels: Brisk.
        effect: Little delay, though each flurry hides the view for a few minutes.
        next: A starry night.
        tags: [winter]
      - text: Dark, with drizzle.
        feels: Dank.
        effect: Lights burn all day, and show which rooms are in use.
        next: A drier day.
        tags: [winter]
      - text: Pale and cloudless, after a week of frost.
        feels: Cold enough to make teeth ache.
        effect: Ponds will bear a walker, which opens some short cuts.
        next: A thaw in three days.
        tags: [winter]
      - text: Dry, with high, streaky cloud.
        feels: Cold, with hardly any wind.
        effect: Bare trees give long views and little cover.
        next: Cloud from the west.
        tags: [winter]
      - text: Thick snow, falling straight down.
        feels: Muffled and cold.
        effect: Travel is at half speed, and tracks fill within minutes.
        next: Knee-deep by morning.
        tags: [winter]
      - text: Freezing fog.
        feels: It furs clothes and hair with ice.
        effect: Lights show at twenty paces, and sounds seem to come from anywhere.
        next: It lingers for another day.
        tags: [winter]
      - text: Rain that freezes where it lands.
        feels: Bitter and glassy.
        effect: Nobody can run, and branches crash down under the weight.
        next: It melts by tomorrow noon.
        tags: [winter]
      - text: A blizzard.
        feels: Deadly to anyone caught out overnight.
        effect: No travel is possible, and whoever shares your shelter is staying.
        next: A day of digging out.
        tags: [winter]
      - text: Steady stars and a quiet sun.
        feels: The usual hum, and slightly stale air.
        effect: Ships leave on time, and sensors see everything, including you.
        next: Quiet for days.
        tags: [space]
      - text: A light solar wind.
        feels: A faint hiss on every channel.
        effect: Distant messages need repeating.
        next: It fades by the next watch.
        tags: [space]
      - text: The long shadow of a planet.
        feels: The hull ticks as it cools.
        effect: Solar power is off, and anything warm stands out on a scan.
        next: Sunrise in six hours.
        tags: [space]
      - text: Full, close sunlight.
        feels: Stuffy, with the fans at their limit.
        effect: Work outside is held to twenty minutes at a time.
        next: Cooler as the orbit widens.
        tags: [space]
      - text: A thin haze of dust.
        feels: A whisper along the hull.
        effect: Ships slow down or lose their paint.
        next: Clear space in half a day.
        tags: [space]
      - text: Two moons in line.
        feels: A slight, steady tug.
        effect: A cheap route is open, and everyone is queuing to leave.
        next: It closes in nine hours.
        tags: [space]
      - text: A comet, with its tail across half the sky.
        feels: A holiday mood at every window.
        effect: Sightseers and ice miners crowd the lanes.
        next: Grit from the tail in two days.
        tags: [space]
      - text: A cluster of dark sunspots.
        feels: Calm, with everyone checking the forecast.
        effect: Safe for now, but pilots want extra for a long trip.
        next: A flare is likely tomorrow.
        tags: [space]
      - text: Green aurora over the nearest world.
        feels: Hair lifts, and handles give small shocks.
        effect: Compasses and cheap drones wander.
        next: Gone in a few hours.
        tags: [space]
      - text: The sun, directly behind the relay.
        feels: Oddly peaceful.
        effect: No calls or payments can leave the system.
        next: The backlog arrives tomorrow, all at once.
        tags: [space]
      - text: Glittering ice, shed from a ring.
        feels: A patter like light rain.
        effect: Radar is full of echoes, and a small craft could hide in them.
        next: It thins out overnight.
        tags: [space]
      - text: A gas giant, filling the view.
        feels: Amber light, and a moan on the radio.
        effect: Routes bend round its radiation, adding three hours.
        next: It falls astern tomorrow.
        tags: [space]
      - text: Black and empty in every direction.
        feels: Cold walls, and too quiet.
        effect: Fast travel, but help is days away.
        next: No change.
        tags: [space]
      - text: The glow of a distant nebula.
        feels: Dim, rosy and restful.
        effect: Dark ships show against it to the naked eye.
        next: A little dust ahead.
        tags: [space]
      - text: A pulsar's beam, sweeping past.
        feels: A tick in every speaker.
        effect: Navigation is exact, and nobody sleeps well.
        next: Out of range in two days.
        tags: [space]
      - text: A yearly meteor stream.
        feels: Now and then, a sharp knock.
        effect: Suits are kept to hand, and patch crews are hiring.
        next: The peak comes tonight.
        tags: [space]
      - text: Tumbling wreckage from an old battle.
        feels: Collision alarms, every few minutes.
        effect: Someone must steer by hand, and there may be salvage.
        next: Clear in four hours.
        tags: [space]
      - text: A solar flare.
        feels: Hot, cramped and tense behind the shielding.
        effect: Everyone shares the storm shelter, and the other decks are unwatched.
        next: All clear in eight hours.
        tags: [space]
      - text: An ion storm.
        feels: Blue sparks crawl on every edge.
        effect: Sensors are blind, and powered doors open and shut by themselves.
        next: A day of resetting things.
        tags: [space]
      - text: A burst of cosmic rays.
        feels: Flashes behind closed eyelids.
        effect: Computers make small mistakes, so check every course twice.
        next: Over in an hour, though the errors remain.
        tags: [space]
