# yaml-language-server: $schema=../../schemas/pack.json
format: 1
# Each fantasy name comes from one `culture`. To give a place one culture, as `town` does, bind it before rolling the people:
# a field `culture: <culture>`, or `<let culture be <culture>>`. For an outsider in that town, write
# `<let culture be <culture-any>><person><let culture go>`. `--set culture=Korrad` fixes it for a whole roll.
# Modern and space names take no notice of it.
tables:
  person-name:
    title: Names for People
    description: A full name. In fantasy, the cultures are Harrow, Selu, Korrad, Zeshi, Ovrane and Fennow.
    rows:
      - {text: <person-name-by-custom with <culture>>, when: genre is fantasy}
      - {text: <person-name-modern>, when: genre is modern}
      - {text: <person-name-space>, when: genre is space}

  culture:
    title: Cultures
    description: Six fantasy peoples, and how each names its children.
    columns: [custom]
    rows:
      - {text: Harrow, custom: 'Farming folk, named for the corner of the farm where they were born.'}
      - {text: Selu, custom: 'Boat folk, who carry the name of the family boat even when it has long since sunk.'}
      - {text: Korrad, custom: 'Hill folk, named for a hearth whose fire has never been let go out.'}
      - {text: Zeshi, custom: 'Caravan folk, who add "ko" and the name of the teacher who taught them most.'}
      - {text: Ovrane, custom: 'Heirs of a fallen empire, every one of whom claims one of its great houses.'}
      - {text: Fennow, custom: 'Marsh folk, named for the weather on the day that they were born.'}

  # A bound `culture` hides the table above, so an outsider's is drawn from this one.
  culture-any:
    helper: true
    rows: [Harrow, Selu, Korrad, Zeshi, Ovrane, Fennow]

  person-name-by-custom:
    helper: true
    rows:
      - {text: <person-harrow-given> <person-harrow-birthplace>, tags: [harrow]}
      - {text: <person-selu-given> of the <person-selu-boat>, tags: [selu]}
      - {text: <person-korrad-given> <person-korrad-hearth>, tags: [korrad]}
      - {text: <person-zeshi-given> ko <person-zeshi-teacher>, tags: [zeshi]}
      - {text: <person-ovrane-given> <person-ovrane-house>, tags: [ovrane]}
      - {text: <person-fennow-given> <person-fennow-sky>, tags: [fennow]}

  person-harrow-given:
    helper: true
    rows: [Addet, Anner, Bettany, Brannet, Cadder, Cobb, Corrit, Dannick, Dessel, Edder, Emmet, Farren, Gammet, Gilder,
      Haddy, Hessa, Hobbin, Ibbet, Jessop, Jennick, Kessy, Lammet, Linnet, Maddock, Marrit, Nessop, Nolly, Oddet, Orrel,
      Parrin, Pettel, Quillet, Rennick, Robbet, Sabby, Sennet, Tarrin, Tibbet, Tolly, Ullet, Varrel, Wennet, Wilder, Yarrin]
  person-harrow-birthplace:
    helper: true
    rows: [Underbarn, Hayloft, Topfield, Bywell, Longacre, Nethergate, Appleside, Stilefoot, Backdairy, Farditch, Overbrook,
      Beanrow, Lambfold, Cartshed, Hedgend, Oatbank, Midfurrow, Pondside, Thornstile, Millrace, Byhive, Nutwalk, Highrick,
      Coldpasture, Barleyend, Dovecote, Woodpile, Sheepwash, Elmcorner, Farfallow, Plumwall, Goosegreen]

  person-selu-given:
    helper: true
    rows: [Aluen, Amiel, Anaro, Avelu, Elio, Eluna, Emeli, Esaro, Falia, Feluin, Halio, Ialo, Ilua, Isamel, Ivelo, Laleo,
      Lenua, Liro, Lumea, Maelo, Melua, Mirelo, Nalio, Nerua, Niame, Olea, Oriel, Ovelu, Raleo, Riuna, Salua, Selio, Sereo,
      Siluen, Talua, Teleo, Ulani, Umiel, Valeo, Velua, Vianel, Yselo]
  person-selu-boat:
    helper: true
    rows: [Heron, Otter, Teal, Minnow, Curlew, Ladle, Thimble, Lantern, Swift, Bargain, Dowry, Promise, Walnut, Kettle,
      Slipper, Plover, Comet, Magpie, Herring, Whistle, Cradle, Sparrow, Wager, Needle, Limpet, Damson, Fiddle, Tern,
      Pearl, Gannet, Candle, Acorn]

  person-korrad-given:
    helper: true
    rows: [Agda, Arrok, Bardak, Borga, Brakka, Brund, Dagrun, Dorrak, Drom, Durka, Egrik, Garda, Gorrum, Grenn, Gudrak,
      Harka, Hodd, Hurrik, Jorda, Karrum, Kegda, Korba, Krend, Marrak, Mogda, Murn, Nardik, Norga, Odrak, Orda, Ragda,
      Rukk, Skarn, Storra, Tarrak, Thorga, Tordik, Ugrin, Urda, Vorrum, Vrenna, Zarka]
  person-korrad-hearth:
    helper: true
    rows: [Ash-Dur, Bar-Kadd, Brom-Tal, Dag-Morn, Dol-Varg, Dun-Karr, Gar-Vod, Grom-Hal, Hal-Drek, Hur-Dann, Kar-Dum,
      Keld-Orm, Kol-Bram, Krag-Tun, Mor-Dask, Mun-Gard, Nor-Keld, Od-Varn, Orm-Tagg, Rag-Dorn, Rud-Hemm, Skal-Dun,
      Stor-Vek, Tam-Gurd, Tor-Bask, Ul-Drum, Urd-Hask, Var-Tolk, Vod-Marr, Zar-Dunn]

  person-zeshi-given:
    helper: true
    rows: [Ashu, Azhi, Bazu, Chaveh, Chizu, Dashai, Dezhi, Eshka, Ezu, Fashi, Hazu, Ishka, Izai, Jashu, Jezai, Kashai,
      Keshi, Kizha, Lashu, Mazhi, Meshai, Nashu, Nezhi, Oshai, Ozhu, Pashi, Pezu, Razhi, Reshu, Shaveh, Shiza, Shozu,
      Tashai, Tezhi, Ushai, Uzha, Vashu, Vezai, Yashi, Yezu, Zashi, Zhuva]
  person-zeshi-teacher:
    helper: true
    rows: [Bazh, Chesh, Daz, Dush, Ezh, Fesh, Gaz, Hesh, Izh, Jaz, Kesh, Kuz, Lazh, Mish, Muz, Nesh, Ozh, Paz, Rosh, Rez,
      Shan, Shev, Tash, Tiz, Vesh, Vaz, Yash, Zan, Zhem, Zur]

  person-ovrane-given:
    helper: true
    rows: [Aldemar, Ambrisse, Avandel, Belisande, Calvessa, Casimel, Cormandy, Delphane, Demerant, Elvarine, Estamond,
      Evandry, Faldrine, Florimel, Galvane, Gessamine, Halcyne, Hesperin, Ildemar, Isandre, Jovarine, Lavendry, Leomond,
      Lucerane, Malvesse, Merovane, Nicandry, Novarine, Octamel, Orlesse, Pellamond, Peverine, Quintesse, Rosavel,
      Sabrande, Severane, Tessaly, Theomond, Ulverine, Valdemere, Vespery, Xandrel]
  person-ovrane-house:
    helper: true
    rows: [Arvane, Belcastre, Calloway, Corvant, Dremont, Escalle, Faverre, Galliard, Hallivane, Istrelle, Jessant,
      Lorrimont, Malvere, Montrevane, Norvelle, Orsanne, Palliser, Perrivale, Quarrant, Ravenne, Sarrant, Solvere,
      Tremaine, Tourmal, Ulverne, Valcourt, Verrane, Vossant, Ysmont, Zelande]

  person-fennow-given:
    helper: true
    rows: [Bim, Boona, Bulla, Dimmo, Doon, Dulla, Fim, Floon, Gullo, Gwim, Hollo, Hoon, Immo, Joom, Limmo, Loom, Lulla,
      Mibb, Mollo, Moona, Mullen, Nimmo, Noll, Noona, Obb, Oolen, Oom, Pim, Ploom, Pommo, Quill, Rollo, Roon, Sool,
      Summa, Tullo, Toom, Ullo, Wimm, Wolla, Woon, Yoom]
  person-fennow-sky:
    helper: true
    rows: [Drizzle, Frost, Thaw, Mizzle, Gale, Hail, Sleet, Fairday, Thunder, Dew, Haze, Squall, Flurry, Rainbow, Calm,
      Swelter, Bluster, Rime, Downpour, Overcast, Sunshower, Redsky, Northwind, Stillair, Highwater, Mist, Snowfall,
      Breeze, Cloudburst, Starlight]

  # One row for each background, so that the two halves of a name belong together.
  person-name-modern:
    helper: true
    rows: |
      <Alan|Brenda|Colin|Gemma|Keith|Tracy> <Ashby|Cattermole|Haigh|Pickering|Sugden|Thackray>
      <Adaeze|Chidi|Emeka|Ifeoma|Nkem|Obinna> <Anozie|Ezeani|Mbanefo|Nwosu|Okereke|Udeh>
      <Anjali|Deepak|Kavita|Nikhil|Pooja|Sanjay> <Bhandari|Deshmukh|Gokhale|Karnik|Rane|Sathe>
      <Beatriz|Esteban|Inés|Marisol|Ramiro|Tomás> <Arriaga|Barragán|Cisneros|Ocampo|Quiroga|Zamudio>
      <Hui|Jian|Lan|Ming|Shufen|Wen> <Cai|Du|Fang|Luo|Pan|Tang>
      <Agata|Bartek|Danuta|Jacek|Kasia|Marek> <Baran|Duda|Kruk|Mazurek|Sikora|Wilk>
      <Dalia|Farid|Hala|Karim|Nabil|Samira> <Attar|Bitar|Dabbagh|Kanaan|Najjar|Sabbagh>
      <Aoife|Cormac|Declan|Maeve|Niall|Orla> <Cassidy|Devlin|Garvey|Hanratty|Mulhern|Tierney>
      <Emi|Haruto|Kenji|Noriko|Sachi|Takumi> <Fujioka|Hirano|Kuroda|Morishita|Nagase|Sugino>
      <Carla|Enzo|Franca|Gianni|Paola|Silvio> <Bellomo|Cattaneo|Fabbri|Lanza|Pagano|Tedesco>
      <Abena|Efua|Kofi|Kwame|Yaw|Akosua> <Amoako|Baffour|Danso|Frempong|Nyarko|Sarpong>
      <Binh|Hanh|Khoa|Linh|Quang|Thuy> <Dang|Dinh|Luong|Mac|Trinh|Vuong>
      <Anders|Birgit|Ingrid|Nils|Sanna|Torben> <Dahlin|Ekwall|Hovland|Lindahl|Nyberg|Solheim>
      <Aylin|Burak|Deniz|Emre|Selin|Zehra> <Akbulut|Erdem|Karaca|Ozkan|Tekin|Yavuz>
      <Andre|Darnell|Loretta|Marcus|Renee|Yvonne> <Battle|Gaines|Hairston|Mosley|Pettway|Tolliver>
      <Eleni|Kostas|Nikos|Sofia|Stavros|Thalia> <Drakos|Galanis|Kallis|Manos|Sideris|Vlahos>
      <Dae-ho|Eun-ji|Hana|Jun|Mi-sun|Sung-min> <Bang|Byun|Hwang|Maeng|Noh|Pyo>
      <Avi|Esther|Leah|Miriam|Noam|Saul> <Adelman|Brodsky|Halpern|Lasker|Perlov|Zeller>
      <Caio|Davi|Joana|Luana|Renata|Tiago> <Bastos|Falcão|Macedo|Peixoto|Seixas|Valente>
      <Arash|Darius|Laleh|Mina|Navid|Shirin> <Daneshi|Farzan|Golzari|Kiani|Rostami|Sohrabi>
      <Amélie|Benoît|Colette|Luc|Margot|Thierry> <Aubry|Chauvin|Delorme|Gaudin|Marchal|Tessier>
      <Ana|Losa|Malia|Sefa|Sione|Tavita> <Fonoti|Leota|Mahina|Taufa|Tuala|Vaifale>
      <Ayanda|Bongani|Lindiwe|Nomsa|Sipho|Themba> <Cele|Gumede|Mabaso|Ngema|Shezi|Zondi>
      <Anke|Dieter|Femke|Jonas|Lotte|Ruben> <Brandsma|Eckert|Hoekstra|Kessler|Roos|Vogt>
      <Arnel|Corazon|Jomar|Liza|Rodel|Tess> <Abad|Dizon|Lacson|Manalo|Sumulong|Tolentino>
      <Bohdan|Daria|Lev|Oksana|Taras|Vira> <Bondar|Hrytsak|Koval|Lysak|Savchuk|Tkach>
      <Amina|Baraka|Imani|Juma|Neema|Zawadi> <Kamau|Kilonzo|Mrema|Mwakio|Otieno|Wekesa>
      <Bonnie|Clay|Dale|Earl|Jolene|Wade> <Birdwell|Culpepper|Hatcher|Ledbetter|Pruitt|Stroud>

  person-name-space:
    helper: true
    rows:
      - <person-space-given> <person-space-family>
  person-space-given:
    helper: true
    rows: [Adaro, Anik, Arden, Bex, Brisa, Cael, Cass, Ceres, Dace, Dax, Deka, Eko, Enid, Esk, Faro, Fen, Gale, Halley,
      Hiro, Idris, Ilan, Io, Jax, Juno, Kade, Kepa, Kiri, Lio, Lumen, Lyra, Mako, Mira, Nadir, Nix, Noor, Oren, Osa, Pax,
      Pilar, Quin, Rafe, Rhea, Rune, Sabe, Sol, Suvi, Tam, Teo, Tycho, Uma, Vega, Vesta, Wen, Xan, Yara, Yuri, Zed, Zora]
  person-space-family:
    helper: true
    rows: [Abara-Voss, Achterberg, Adeyo, Baptiste-Oh, Brandt-Iwu, Calder, Castellan, Chandrik, Dockborn, Drummond-Li,
      Eleven, Esparo, Farside, Fujikawa, Garrow, Halvik, Hullborn, Ibarro, Ishikane, Jansky, Kalu-Reyes, Kestrel, Kovic,
      Lagrange, Lastship, Lindqvar, Marsden-Oyo, Mbeki-Strand, Nakamori, Ninedeck, Novak-Sen, Okonde, Outring, Petrakis,
      Quaid-Amari, Rao-Becker, Redshift, Sandoval, Secondwave, Sorokai, Tanaka-Bell, Thirdwatch, Umarov, Valdane,
      Vatborn, Weiss-Ado, Xiang-Moro, Yilmar, Zamora-Kay, Zhukai]
