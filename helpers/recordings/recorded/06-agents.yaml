version: 1
entries:
- request:
    messages:
    - role: system
      content: Reply with the city only, or NONE.
    - role: user
      content: Do I need an umbrella in Beijing tomorrow?
  reply:
    text: Beijing's weather can be unpredictable. It's generally best to check the forecast closer to
      the time. However, if you're expecting rain, an umbrella would be advisable.
    usage:
      input: 59
      output: 36
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    temperature: 0
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: system
      content: 'Be brief. Forecast: unknown'
    - role: user
      content: Do I need an umbrella in Beijing tomorrow?
  reply:
    text: The weather in Beijing can be unpredictable, but generally, it's best to carry an umbrella if
      you're planning to be outdoors tomorrow. The city often experiences sudden rain showers, especially
      during the summer months. However, if you're checking the forecast closer to the time, you can get
      a more accurate prediction.
    usage:
      input: 57
      output: 63
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    temperature: 0
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: system
      content: Reply with the city only, or NONE.
    - role: user
      content: I'm Mei. Do I need an umbrella on my trip?
  reply:
    text: NONE
    usage:
      input: 63
      output: 2
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    temperature: 0
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: system
      content: 'Be brief. Forecast: unknown'
    - role: user
      content: I'm Mei. Do I need an umbrella on my trip?
  reply:
    text: |-
      To determine if you need an umbrella on your trip, I would need to know the following information:

      1. Your destination: Different regions have different weather conditions.
      2. The time of year: Weather patterns change with the seasons.
      3. The weather forecast for your destination: Check the weather forecast for your destination to see if there are any rain or storm warnings.
      4. Your personal preferences: If you prefer to be prepared for unexpected rain, an umbrella might be a good idea.

      If you provide me with this information, I can give you a more accurate answer.
    usage:
      input: 61
      output: 115
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    temperature: 0
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant. To use a tool, reply with one line: TOOL|name|arg=value
        For example: TOOL|get_weather|city=Shenzhen
        Otherwise answer in one sentence. The tools:
        find_trip(name): Find the city that a colleague travels to tomorrow, from their first name.
        get_weather(city): Get tomorrow's forecast for one city, from its English name.
    - role: user
      content: Do I need an umbrella in Beijing tomorrow?
  reply:
    text: TOOL|get_weather|city=Beijing
    usage:
      input: 131
      output: 11
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    temperature: 0
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant. To use a tool, reply with one line: TOOL|name|arg=value
        For example: TOOL|get_weather|city=Shenzhen
        Otherwise answer in one sentence. The tools:
        find_trip(name): Find the city that a colleague travels to tomorrow, from their first name.
        get_weather(city): Get tomorrow's forecast for one city, from its English name.
    - role: user
      content: Do I need an umbrella in Beijing tomorrow?
    - role: assistant
      content: TOOL|get_weather|city=Beijing
    - role: user
      content: 'Result: sunny, 9 °C'
  reply:
    text: No, you don't need an umbrella in Beijing tomorrow since it will be sunny.
    usage:
      input: 163
      output: 18
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    temperature: 0
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant. To use a tool, reply with one line: TOOL|name|arg=value
        For example: TOOL|get_weather|city=Shenzhen
        Otherwise answer in one sentence. The tools:
        find_trip(name): Find the city that a colleague travels to tomorrow, from their first name.
        get_weather(city): Get tomorrow's forecast for one city, from its English name.
    - role: user
      content: I'm Mei. Do I need an umbrella on my trip?
  reply:
    text: |-
      TOOL|find_trip|Mei|tomorrow

      I'm Mei. Do I need an umbrella on my trip? The tool is checking my travel plans for tomorrow.
    usage:
      input: 135
      output: 36
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    temperature: 0
    max_tokens: 512
    reasoning_effort: none
