// Not translated, in this file: it is ready material, which has a catalogue of its own.
type ReadyDeck = { id: string; name: string; cards: string[] };

const deck = (id: string, name: string, cards: string): ReadyDeck => ({
  id,
  name,
  cards: cards.trim().split(/\s*[|\n]\s*/),
});

// biome-ignore format: each deck's name stays on the line above its cards.
/** Users' structures draw from these by id, so an id is never changed or removed. */
export const READY_DECKS: ReadyDeck[] = [
  deck('places', 'Places', `
    A lighthouse | A lost property office | A stalled ski lift | A bakery at dawn | A submarine’s kitchen
    A garden centre | The last bus home | A museum after closing | A vet’s waiting room | A launderette
    A tree house | An Antarctic base | A wedding marquee | A hedge maze | A radio studio | A school staff room
    A tent in the rain | A shoe shop | A castle’s gift shop | A space station | A car wash | A library basement
    The deep end | An airport at midnight | A hot-air balloon | A dentist’s chair | A cheese cave | A film set
    A ferry in fog | An allotment | A clock tower | A jumble sale | A mountain hut | A bowling alley | A hotel lift
    An aquarium | A recycling centre | A desert island | A village fête | The wings of a theatre | A planetarium
    A lifeboat station | A photo booth | An ice rink | A sleeper train | A chocolate factory | A locksmith’s
    A rooftop garden | A queue for concert tickets | A lambing shed | A furniture showroom | An escape room
    A passport office | A pirate ship’s laundry | A dinosaur dig | A night market | A removal van
    A weather station | A tailor’s fitting room | The top of a big wheel | A zoo at feeding time | An attic
    A canal boat | A call centre`),
  deck('relationships', 'Relationships', `
    Twins | New neighbours | Coach and substitute | Grandparent and grandchild | Captain and stowaway
    Driving instructor and learner | Rival bakers | Pen pals, meeting at last | Monarch and food taster | Flatmates
    Magician and assistant | Old school friends | Author and editor | Tour guide and the only tourist | Cousins
    Inventor and robot | Detective and witness | Hairdresser and regular | Former bandmates | Pilot and co-pilot
    Head teacher and parent | Painter and sitter | Knight and squire | Boss and trainee | Landlord and lodger
    Star and understudy | Chef and critic | Babysitter and child genius | Two spies | Referee and captain
    Explorer and map-maker | Ghost and new tenant | Doubles partners | Librarian and late borrower
    Eldest and youngest | Mayor and speechwriter | Farmer and vet | Strangers with the same suitcase
    Wizard and apprentice | Lab partners | Conductor and triangle player | Astronaut and mission control
    Parent and child, on moving day | Champion and runner-up | Aunt and favourite nephew | Dog walker and dog owner
    Hero and retired sidekick | Piano teacher and oldest pupil | Shopkeeper and first customer
    Both halves of a pantomime horse | Step-siblings | Exchange student and host | Architect and builder
    Actor and stunt double | Guard and the next shift | Genie and fussy wisher | Business partners
    Newsreader and forecaster | Dragon and accountant | Climber and guide | Reporter and local legend
    Best friends since nursery | Time traveller and ancestor | The last two in a contest`),
  deck('jobs', 'Jobs', `
    Beekeeper | Astronaut | Plumber | Lifeguard | Dentist | Librarian | Firefighter | Zookeeper | Hairdresser
    Bus driver | Weather forecaster | Archaeologist | Pastry chef | Window cleaner | Judge | Tour guide | Vet
    Postal worker | Football referee | Orchestra conductor | Magician | Farmer | Airline pilot | Photographer
    Florist | Car mechanic | Estate agent | Lighthouse keeper | Detective | Stunt performer | Nursery teacher
    Deep-sea diver | Auctioneer | Tailor | Park ranger | Newsreader | Ice-cream seller | Driving instructor
    Optician | Crane operator | Museum guard | Wedding planner | Piano tuner | Dog groomer | Ski instructor
    Puppeteer | Blacksmith | Surgeon | Traffic warden | Food critic | Film director | Fitness coach | Cabin crew
    Clockmaker | Shepherd | Refuse collector | Radio presenter | Ballet dancer | Toy designer | Interpreter
    Bricklayer | Hotel receptionist | Spy | Mayor`),
  deck('objects', 'Objects', `
    An umbrella | A rusty key | A trombone | A snow globe | A stepladder | A jar of buttons | A treasure map
    One roller skate | A birthday cake | A telescope | A rubber duck | A sealed letter | A cactus | A trophy
    A sleeping bag | A whistle | A typewriter | A garden gnome | A pocket watch | A kite | A frying pan
    A paper crown | A compass | A watering can | A jigsaw piece | A torch | A wheelbarrow | A feather duster
    A photograph album | A bicycle pump | A teapot | A fishing rod | A false moustache | A tape measure
    A music box | A traffic cone | A ball of wool | A magnifying glass | A deckchair | An egg | A fire extinguisher
    A pair of flippers | A hula hoop | An alarm clock | A toaster | A suit of armour | A beach ball
    A sewing machine | A megaphone | A hammock | A boomerang | A pogo stick | A rolling pin | A doorbell
    A shopping trolley | A hot-water bottle | A chess set | A lawnmower | A parachute | A piggy bank | A hairdryer
    A globe | A pineapple | A skipping rope`),
  deck('emotions', 'Emotions', `
    Delight | Suspicion | Pride | Envy | Relief | Dread | Awe | Boredom | Gratitude | Impatience | Guilt | Hope
    Embarrassment | Curiosity | Nostalgia | Panic | Smugness | Tenderness | Disgust | Confusion | Determination
    Loneliness | Excitement | Regret | Calm | Indignation | Shyness | Triumph | Worry | Admiration | Homesickness
    Mischief | Disappointment | Courage | Fury | Contentment | Surprise | Pity | Defiance | Longing | Amusement
    Grumpiness | Eagerness | Sorrow | Exasperation | Glee | Stage fright | Wonder | Sulkiness | Confidence
    Weariness | Affection | Alarm | Scorn | Sympathy | Restlessness | Doubt | Gloom | Giddiness | Resentment
    Devotion | Bravado | Resignation | Bliss`),
  deck('lines', 'Opening lines', `
    I thought you had the tickets. | That was not there yesterday. | We need to talk about the goat.
    You came back. | I have labelled everything. | This is my first day too. | Promise me you won’t laugh.
    I kept it, you know. | How long have you been standing there? | Mum says it’s your turn.
    I may have said that you could sing. | It’s smaller than in the picture. | Nobody else is coming, are they?
    I’ve been practising. | Whatever you do, keep smiling. | You were right about the bridge. | I made it myself.
    That’s my chair. | We have four minutes. | I found your list. | Tell me again how we won. | It followed me home.
    I’m giving you the shop. | You never told me you could do that. | The good news is that it floats.
    I’ve read your diary, and I have notes. | Is that what you’re wearing? | I saved you the last one.
    They want it back by Tuesday. | This is where we first met. | I can explain the glitter.
    You’re holding it upside down. | I’ve decided to forgive you. | Today you meet the bees.
    I don’t think this is our stop. | Grandad would have loved this. | I told them that you were in charge.
    Just one more try. | So this is the surprise. | I know why you’re really here. | I’ve sold the piano.
    You said that last year. | Don’t open the cupboard. | I wrote you a speech. | We are not lost.
    That was my best idea. | They’ve put us in the same team. | I counted, and one is missing.
    You can stop pretending now. | I’ve never been this high up. | It was like that when I got here.
    I learnt it all from you. | Shall we tell the others? | I brought a spare, just in case.
    That is a lot of soup. | You look exactly like your statue. | I start on Monday.
    Please sit down before you read it. | I miss the old sign. | We did it. Now what? | You’ve moved the furniture.
    I was hoping that you’d ask. | Let me do the talking. | The judges are here early.`),
  deck('quirks', 'Quirks', `
    Is slowly turning into a chicken | Thinks that the floor is lava | Is a sports commentator
    Speaks only in questions | Is a cat in disguise | Is a robot with a flat battery | Has just landed from Mars
    Is afraid of furniture | Gives away everything in reach | Is walking into a gale | Rhymes whenever possible
    Is a very bad spy | Thinks that this is a job interview | Is a knight on a quest | Is filming a nature programme
    Is getting younger by the minute | Is magnetic | Has a parrot on one shoulder | Is a superhero on a day off
    Wants to buy the house | Is a ghost who has not noticed | Turns everything into a contest | Is made of jelly
    Is a pirate looking for treasure | Moves in slow motion | Is a puppet on strings
    Thinks that everyone is famous | Is about to sneeze | Is a detective at a crime scene
    Is a visitor from the Stone Age | Apologises to objects | Is a melting snowman
    Gives an awards speech at any excuse | Is on a tightrope | Is a safety inspector | Is followed by a wasp
    Thinks that it is their own birthday | Is a monarch in disguise | Is a flight attendant in mid-flight
    Has sticky hands | Is in a musical | Is a squirrel preparing for winter | Narrates their own life
    Is under water | Thinks that they are invisible | Is a character in a video game
    Is always advertising something | Gives directions like a satnav | Is a wizard whose spells go wrong
    Is a penguin far from home | Can see five seconds into the future | Is a referee | Is filling up with helium
    Is a teacher on a school trip | Has a pocket full of mice | Is a statue when anyone looks
    Is hosting a cookery show | Treats small talk as top secret | Is an excited puppy | Is climbing a mountain
    Is a vampire with good manners | Is hosting a quiz | Is shrinking | Forecasts the weather indoors`),
  deck('genres', 'Genres', `
    Western | Space opera | Fairy tale | Film noir | Soap opera | Nature documentary | Silent film | Musical | Opera
    Shakespearean tragedy | Pantomime | Superhero film | Spy thriller | Ghost story | Country-house mystery
    Costume drama | Disaster film | Cookery show | Sitcom | Courtroom drama | Hospital drama | Pirate adventure
    Heist film | Sports film | Fantasy quest | Greek myth | Breaking news | Shopping channel
    Television for toddlers | Ballet | Puppet show | Cartoon | Video game | Talent contest | Quiz show
    Home makeover show | Travel programme | Safety video | Film trailer | Monster movie | Time-travel story
    Road movie | High-school drama | Police drama | Submarine thriller | Viking saga | Animal fable | Melodrama
    Farce | Art-house film | Survival show | Election debate | Radio play | Poetry slam | Circus | Exercise video
    History documentary | Holiday special | Alien invasion | Knights and castles | Perfume advert | Bedtime story`),
  deck('words', 'Single words', `
    Salt | Bridge | Echo | Ladder | Harvest | Mirror | Thread | Anchor | Spark | Window | Borrow | Tide | Pocket
    Crown | Rust | Nest | Signal | Map | Frost | Knot | Ticket | Shadow | Honey | Engine | Promise | Island | Button
    Thunder | Recipe | Orbit | Fence | Candle | Luggage | Roots | Applause | Glue | Midnight | Feather | Queue
    Balance | Treasure | Static | Uniform | Puddle | Inheritance | Velvet | Shortcut | Fossil | Neighbour | Magnet
    Leftovers | Whisper | Medal | Paper | Gravity | Souvenir | Detour | Bubble | Home | Luck | Marble | Rehearsal
    Spare | Compass`),
  deck('missions', 'Missions', `
    Get someone to sit down | Get someone to sing | Get a high five | Make someone say sorry
    Get everyone to whisper | Be given a present | Get someone to look at the ceiling | Start a round of applause
    Get someone to tell you the time | Be paid a compliment | Get someone to dance | Make someone count aloud
    Swap places with someone | Get everyone into a line | Be asked if you are all right
    Get someone to open a window | Be put in charge | Get someone to spell a word | Make someone yawn
    Get someone to copy your pose | Be offered something to eat | Get someone to make a promise
    Have everyone searching for something | Get someone to carry something for you | Be given a nickname
    Get someone to tell a secret | Start a vote | Get someone to make an animal noise | Be thanked three times
    Get someone to take your photograph | Make someone say “Tomorrow” | Get everyone to stand still
    Be taught how to do something | Get someone to draw a map | Sell something | Get someone to make a phone call
    Keep bringing up the weather | Name three animals without being noticed
    Agree with everything that one person says | Always stand furthest from the door | Get someone to wave
    Get someone to tidy up | Have everyone hide | Get someone to make a speech | Be invited somewhere
    Get someone to tell a childhood story | Start a countdown | Get someone to walk on tiptoe
    Borrow something and lend it on | Get someone to read aloud | Be told to calm down | Get someone to bow
    Make two others agree | Get someone to try on a hat | Be asked for advice | Get someone to smell something
    Have everyone face the same way | Get someone to make a wish | Be forgiven | Get someone to name a colour
    Make it somebody’s birthday | Get someone to fix something`),
  deck('excuses', 'Reasons for being late', `
    Was chased by a swan | Got locked in the bathroom | Had to deliver a calf | Was mistaken for a film star
    Fell asleep in a wardrobe | Was glued to the breakfast table | Had to rescue a cat from a tree
    Was kidnapped by aliens | Got lost in a maze | Had a flooded kitchen | Was made to judge a dog show
    Lost both shoes in wet cement | Found a bear in the car | Was swept into a parade | Had hiccups for an hour
    Was hypnotised by a neighbour | Got stuck in a revolving door | Was challenged to a duel | Had to land a plane
    Was snowed in | Dropped the keys down a well | Was crowned by mistake | Had a nest of owls in the chimney
    Got tangled in the washing line | Was interviewed for the news | Had to put out the toaster
    Was turned into a frog | Dug up some treasure | Was followed by ducklings | Had a tooth pulled out
    Was trapped in a sleeping bag | Got carried off by a kite | Had to fill in at a wedding | Was robbed by a monkey
    Met a long-lost twin | Had to finish a jigsaw | Was stung by a jellyfish | Fell into a vat of custard
    Was stopped by a herd of sheep | Had to catch a runaway pram | Shrank in the wash | Was haunted by a ghost
    Got a hand stuck in a jar | Had to wrestle an octopus | Was struck by lightning | Won a dance contest
    Had a volcano in the garden | Was arrested by a mime | Got wrapped up as a parcel
    Had to teach a parrot some manners | Was sucked into the vacuum cleaner | Slipped on a banana skin
    Had to dig out of a sandcastle | Was sawn in half by a magician | Went back in time | Had to milk a cow
    Was caught in a spider’s web | Sank in quicksand | Had to conduct an orchestra | Was swallowed by a whale`),
  deck('journeys', 'Ways to travel', `
    On a pogo stick | By hot-air balloon | On a camel | In a canoe | On stilts | By parachute
    In a shopping trolley | On a unicycle | By submarine | On a broomstick | On roller skates | In a wheelbarrow
    On an ostrich | By zip wire | On a flying carpet | By dog sled | In a bathtub | On a tractor | By catapult
    On a surfboard | In a fire engine | On a dragon | By tunnelling | On a tightrope | In a rocket | On an elephant
    By swinging on vines | On skis | In a pram | By helicopter | On a space hopper | In a chariot | On a dolphin
    By cartwheeling | In a gondola | On a lawnmower | By jet pack | On a rocking horse | In an ice-cream van
    By piggyback | On a giant snail | In a steam train | By hang-glider | On a tandem | In a barrel
    Out of a cannon | On a kangaroo | By sleepwalking | In a pirate ship | On a skateboard | By pole vault
    In a conga line | On a raft | In a bumper car | By post | On a roller coaster | In a giant bubble
    On a bucking bull | By swimming backstroke | On an office chair`),
  deck('subjects', 'Subjects for an expert', `
    Teaching fish to sing | The history of the sock | Competitive napping | The language of pigeons
    Building with cheese | Haunted furniture | Queueing | The manners of pirates | Underwater gardening
    The secret life of spoons | Hats for horses | Training for hide-and-seek | The science of toast | Cloud farming
    Diplomacy with cats | Lost gloves | The perfect sneeze | Sandcastle law | Knitting in space | Dinosaur fashion
    Waving | The first sandwich | Snail racing | Fortune-telling with soup | The moods of traffic lights
    Apologising | Living in a lift | The music of plumbing | Hairdressing for lions | Puddles | Cooking on a volcano
    The invention of Tuesday | Ballet for robots | Dreams of sheep | Wrapping awkward presents | Medieval dentistry
    Whistling | The migration of umbrellas | Holidays for ghosts | Trampoline safety | Talking to house plants
    Royal biscuits | The study of echoes | Extreme ironing | Bedtime stories for dragons | The politics of beehives
    Invisible art | Walking backwards | Penguin etiquette | The future of the doorbell | Snoring
    Ancient playground games | Spying on vegetables | Mountaineering indoors | The care of moustaches
    Weather on the moon | Escaping from parties | The psychology of garden gnomes | Shadow puppets
    Keeping a giant as a lodger`),
  deck('last-lines', 'Last lines', `
    And that is why we don’t own a ladder. | Keep the change. | I always knew it was you.
    Let’s never speak of this again. | Same time next week? | You can have the top bunk.
    So this is what winning feels like. | I’ll put the kettle on. | We’re going to need another goat.
    Tell Mum I tried. | It was in my pocket all along. | Leave the light on. | Now it’s your turn to row.
    I think I’ll stay after all. | That went better than last year. | Close the door on your way out.
    You had me at the sandwiches. | Nobody else need ever know. | Well, you did ask. | I wouldn’t change a thing.
    Then it’s settled: we leave at dawn. | And I still want my hat back.
    This is the best birthday I have ever had. | You’re hired. | I forgive you, mostly.
    Next time, we take the stairs. | That’s all I ever wanted to hear. | Run. | We’ll call it a draw.
    Welcome to the family. | I suppose we had better tell the captain. | It looks better this way up.
    Don’t wait up. | And they said it couldn’t be done. | I’ll get the mop. | Shall we dance?
    You were right about the bees. | From now on, I do the packing. | It’s good to be home.
    Take it. It was always yours. | I’m keeping the trophy. | Let’s start again from the beginning.
    At least it has stopped raining. | Goodbye, old friend. | That is exactly what Grandad would have done.
    I quit, and I have never been happier. | Who’s hungry? | We shall need a longer rope. | Put that in your report.
    I have always hated that painting. | So we agree that it was the wind. | After you.
    You may keep the moustache. | There’s no place I would rather be stuck. | Smile, they’re looking. | It’s a deal.
    And this time, read the label. | I knew you would come back. | Tomorrow we try the other lever.
    Lights out, everyone.`),
  deck('partners-lines', 'A partner’s lines', `
    I never thought that you would say that out loud. | Then we had better not tell the others.
    That is just what you said last time. | I have already sold the other one. | You look different today.
    I only did it because you asked me to. | We have about ten minutes before they get here.
    I found this under your chair. | My mother warned me about you. | I think that I am going to leave.
    You have always been the brave one. | It has started making that noise again.
    I wrote it all down, just in case. | Why are you looking at me like that? | I can’t do this without you.
    Somebody has been moving my things. | I have been practising all week. | That was the last one.
    You promised that it would be different. | I am not as calm as I look.
    There is something that I should have told you. | I brought you a present.
    They are going to blame me for this. | I could get used to this. | You are standing on it.
    I had a dream about this very moment. | We could always run away. | I think that they are listening.
    That is the nicest thing that you have ever said. | I have changed my mind. | I want half.
    It was like that when I got here. | Do you remember how we met? | I told everyone that it was your idea.
    Hold this, and don’t let go. | I am a little bit jealous. | You have not noticed my new hat.
    I know what you did on Tuesday. | It is getting warmer in here. | I have never been so proud of you.
    We are running out of excuses. | I invited a few more people. | That is not how my grandfather did it.
    I need you to be honest with me. | The door has locked behind us. | I have been offered a better job.
    You could at least say thank you. | I was saving that for a special day. | This is going better than I feared.
    I may have read your diary. | Teach me how you do that. | I am tired of being the sensible one.
    Look who is coming up the path. | I would do it all again. | You owe me an apology.
    I have kept every one of your letters. | It is your turn to decide. | I don’t think that this is ours.
    Just tell me what you want. | I trust you completely.`),
];
