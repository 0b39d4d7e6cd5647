"04.1":
  The system message need only contain the persona's instructions: e291e0
"04.2":
  json.dumps writes only ASCII, which every default encoding keeps: 8eb4de dc4a6e e5f020
"04.3":
  The statement leaves the wording of the system message free: 007c89
