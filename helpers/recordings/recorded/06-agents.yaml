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
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Look facts up; never guess. Be brief.
    - role: user
      content: I'm Mei. Do I need an umbrella on my trip?
    tools: &id001
    - name: find_trip
      description: Find the city that a colleague travels to tomorrow, from their first name.
      parameters:
        properties:
          name:
            type: string
        required:
        - name
        type: object
    - name: get_weather
      description: Get tomorrow's forecast for one city, from its English name.
      parameters:
        properties:
          city:
            type: string
        required:
        - city
        type: object
  reply:
    text: |
      <tools>
      {"type": "function", "function": {"name": "find_trip", "description": "Find the city that a colleague travels to tomorrow, from their first name.", "parameters": {"type": "object", "required": ["name"], "properties": {"name": {"type": "string"}}}}}
      </tools>
    tool_calls:
    - id: call_q4ahynxd
      name: find_trip
      args:
        name: Mei
    usage:
      input: 256
      output: 91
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
      content: You are the staff assistant at Future Tech Ltd. Look facts up; never guess. Be brief.
    - role: user
      content: I'm Mei. Do I need an umbrella on my trip?
    - role: assistant
      content: |
        <tools>
        {"type": "function", "function": {"name": "find_trip", "description": "Find the city that a colleague travels to tomorrow, from their first name.", "parameters": {"type": "object", "required": ["name"], "properties": {"name": {"type": "string"}}}}}
        </tools>
      tool_calls:
      - id: call_q4ahynxd
        name: find_trip
        args:
          name: Mei
    - role: tool
      content: Shanghai
      tool_call_id: call_q4ahynxd
    tools: *id001
  reply:
    text: |
      I'm unable to determine if you need an umbrella based on the city you're traveling to. I can provide the weather forecast for Shanghai tomorrow. Would you like that?

      <tools>
      {"type": "function", "function": {"name": "get_weather", "description": "Get tomorrow's forecast for one city, from its English name.", "parameters": {"type": "object", "required": ["city"], "properties": {"city": {"type": "string"}}}}}
      </tools>
    tool_calls:
    - id: call_xud0b5eh
      name: get_weather
      args:
        city: Shanghai
    usage:
      input: 365
      output: 123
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
      content: You are the staff assistant at Future Tech Ltd. Look facts up; never guess. Be brief.
    - role: user
      content: I'm Mei. Do I need an umbrella on my trip?
    - role: assistant
      content: |
        <tools>
        {"type": "function", "function": {"name": "find_trip", "description": "Find the city that a colleague travels to tomorrow, from their first name.", "parameters": {"type": "object", "required": ["name"], "properties": {"name": {"type": "string"}}}}}
        </tools>
      tool_calls:
      - id: call_q4ahynxd
        name: find_trip
        args:
          name: Mei
    - role: tool
      content: Shanghai
      tool_call_id: call_q4ahynxd
    - role: assistant
      content: |
        I'm unable to determine if you need an umbrella based on the city you're traveling to. I can provide the weather forecast for Shanghai tomorrow. Would you like that?

        <tools>
        {"type": "function", "function": {"name": "get_weather", "description": "Get tomorrow's forecast for one city, from its English name.", "parameters": {"type": "object", "required": ["city"], "properties": {"city": {"type": "string"}}}}}
        </tools>
      tool_calls:
      - id: call_xud0b5eh
        name: get_weather
        args:
          city: Shanghai
    - role: tool
      content: rain, 18 °C
      tool_call_id: call_xud0b5eh
    tools: *id001
  reply:
    text: The forecast for Shanghai tomorrow indicates rain with a temperature of 18°C. If you're planning
      to go out, an umbrella would be advisable.
    usage:
      input: 510
      output: 30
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
      content: You are the staff assistant at Future Tech Ltd. Look facts up; never guess. Be brief.
    - role: user
      content: Which is warmer tomorrow, Beijing or Shenzhen?
    tools: *id001
  reply:
    text: ''
    tool_calls:
    - id: call_vew9xeg4
      name: find_trip
      args:
        name: Beijing
    - id: call_a2sgcink
      name: find_trip
      args:
        name: Shenzhen
    usage:
      input: 253
      output: 42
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
      content: You are the staff assistant at Future Tech Ltd. Look facts up; never guess. Be brief.
    - role: user
      content: Which is warmer tomorrow, Beijing or Shenzhen?
    - role: assistant
      content: ''
      tool_calls:
      - id: call_vew9xeg4
        name: find_trip
        args:
          name: Beijing
      - id: call_a2sgcink
        name: find_trip
        args:
          name: Shenzhen
    - role: tool
      content: No trip is booked.
      tool_call_id: call_vew9xeg4
    - role: tool
      content: No trip is booked.
      tool_call_id: call_a2sgcink
    tools: *id001
  reply:
    text: I need to know the current temperatures for Beijing and Shenzhen to determine which is warmer
      tomorrow. Could you provide me with the current temperatures for both cities?
    usage:
      input: 326
      output: 32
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
      content: You are the staff assistant at Future Tech Ltd. Look facts up; never guess. Be brief.
    - role: user
      content: Thank you!
    tools: *id001
  reply:
    text: Sure, I'm ready to help. What's your question or what do you need assistance with?
    usage:
      input: 246
      output: 21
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
      content: You are the staff assistant at Future Tech Ltd. Look facts up; never guess. Be brief.
    - role: user
      content: Do I need an umbrella in Beijing tomorrow?
    tools: *id001
  reply:
    text: '{"name": "get_weather", "arguments": {"city": "Beijing"}}'
    usage:
      input: 252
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
      content: You are the staff assistant at Future Tech Ltd. Look facts up; never guess. Be brief.
    - role: user
      content: I'm Mei. Do I need an umbrella on my trip?
    tools:
    - name: find_trip
      description: Find the city that a colleague travels to tomorrow, from their first name.
      parameters:
        properties:
          name:
            type: string
        required:
        - name
        type: object
    - name: get_weather
      description: Get tomorrow's forecast for one city, from its English name.
      parameters:
        properties:
          city:
            type: string
        required:
        - city
        type: object
    - name: Advice
      description: The final advice for a traveller.
      parameters:
        properties:
          city:
            description: Where they are going
            type: string
          umbrella:
            description: Whether to pack an umbrella
            type: boolean
        required:
        - city
        - umbrella
        type: object
    tool_choice: required
  reply:
    text: ''
    tool_calls:
    - id: call_0dc999bb
      name: Advice
      args:
        city: Mei
        umbrella: true
    usage:
      input: 324
      output: 23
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
      content: You are the staff assistant at Future Tech Ltd. Look facts up; never guess. Be brief.
    - role: user
      content: I'm Omar. Do I need a coat on my trip?
    tools: *id001
  reply:
    text: |
      <tools>
      {"type": "function", "function": {"name": "find_trip", "description": "Find the city that a colleague travels to tomorrow, from their first name.", "parameters": {"type": "object", "required": ["name"], "properties": {"name": {"type": "string"}}}}}
      </tools>
    tool_calls:
    - id: call_2c9ysf7y
      name: find_trip
      args:
        name: Omar
    usage:
      input: 256
      output: 91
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
      content: You are the staff assistant at Future Tech Ltd. Look facts up; never guess. Be brief.
    - role: user
      content: I'm Omar. Do I need a coat on my trip?
    - role: assistant
      content: |
        <tools>
        {"type": "function", "function": {"name": "find_trip", "description": "Find the city that a colleague travels to tomorrow, from their first name.", "parameters": {"type": "object", "required": ["name"], "properties": {"name": {"type": "string"}}}}}
        </tools>
      tool_calls:
      - id: call_2c9ysf7y
        name: find_trip
        args:
          name: Omar
    - role: tool
      content: Lhasa
      tool_call_id: call_2c9ysf7y
    tools: *id001
  reply:
    text: |
      The city Omar travels to tomorrow is Lhasa. Check the weather for Lhasa tomorrow to decide if you need a coat.

      <tools>
      {"type": "function", "function": {"name": "get_weather", "description": "Get tomorrow's forecast for one city, from its English name.", "parameters": {"type": "object", "required": ["city"], "properties": {"city": {"type": "string"}}}}}
      </tools>
    tool_calls:
    - id: call_ms0lz18j
      name: get_weather
      args:
        city: Lhasa
    usage:
      input: 366
      output: 117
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
      content: You are the staff assistant at Future Tech Ltd. Look facts up; never guess. Be brief.
    - role: user
      content: I'm Omar. Do I need a coat on my trip?
    - role: assistant
      content: |
        <tools>
        {"type": "function", "function": {"name": "find_trip", "description": "Find the city that a colleague travels to tomorrow, from their first name.", "parameters": {"type": "object", "required": ["name"], "properties": {"name": {"type": "string"}}}}}
        </tools>
      tool_calls:
      - id: call_2c9ysf7y
        name: find_trip
        args:
          name: Omar
    - role: tool
      content: Lhasa
      tool_call_id: call_2c9ysf7y
    - role: assistant
      content: |
        The city Omar travels to tomorrow is Lhasa. Check the weather for Lhasa tomorrow to decide if you need a coat.

        <tools>
        {"type": "function", "function": {"name": "get_weather", "description": "Get tomorrow's forecast for one city, from its English name.", "parameters": {"type": "object", "required": ["city"], "properties": {"city": {"type": "string"}}}}}
        </tools>
      tool_calls:
      - id: call_ms0lz18j
        name: get_weather
        args:
          city: Lhasa
    - role: tool
      content: There is no forecast for Lhasa.
      tool_call_id: call_ms0lz18j
    tools: *id001
  reply:
    text: The forecast for Lhasa tomorrow is not available. Since the forecast is not available, you should
      consider checking the weather forecast closer to your travel date or consult a local source for
      the most accurate information. If the forecast is not available, it's generally a good idea to pack
      layers and a coat, as weather conditions can change quickly in mountainous regions.
    usage:
      input: 507
      output: 73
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
      content: You are the staff assistant at Future Tech Ltd. Look facts up; never guess. Be brief.
    - role: user
      content: What is that in Fahrenheit? I always prefer Fahrenheit.
    tools: *id001
  reply:
    text: "{\"name\": \"find_trip\", \"arguments\": {\"name\": \"John\"}} \n\nThis will find the city\
      \ that John travels to tomorrow. Then you can use the get_weather function to get the weather in\
      \ Fahrenheit."
    usage:
      input: 254
      output: 44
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
      content: You are the staff assistant at Future Tech Ltd. Look facts up; never guess. Be brief.
    - role: user
      content: I'm Mei. Do I need an umbrella on my trip?
    - role: assistant
      content: |
        <tools>
        {"type": "function", "function": {"name": "find_trip", "description": "Find the city that a colleague travels to tomorrow, from their first name.", "parameters": {"type": "object", "required": ["name"], "properties": {"name": {"type": "string"}}}}}
        </tools>
      tool_calls:
      - id: call_q4ahynxd
        name: find_trip
        args:
          name: Mei
    - role: tool
      content: Shanghai
      tool_call_id: call_q4ahynxd
    - role: assistant
      content: |
        I'm unable to determine if you need an umbrella based on the city you're traveling to. I can provide the weather forecast for Shanghai tomorrow. Would you like that?

        <tools>
        {"type": "function", "function": {"name": "get_weather", "description": "Get tomorrow's forecast for one city, from its English name.", "parameters": {"type": "object", "required": ["city"], "properties": {"city": {"type": "string"}}}}}
        </tools>
      tool_calls:
      - id: call_xud0b5eh
        name: get_weather
        args:
          city: Shanghai
    - role: tool
      content: rain, 18 °C
      tool_call_id: call_xud0b5eh
    - role: assistant
      content: The forecast for Shanghai tomorrow indicates rain with a temperature of 18°C. If you're
        planning to go out, an umbrella would be advisable.
    - role: user
      content: What is that in Fahrenheit? I always prefer Fahrenheit.
    tools: *id001
  reply:
    text: "To convert Celsius to Fahrenheit, you can use the formula: (°C × 9/5) + 32 = °F. \n\nSo, 18°C\
      \ × 9/5 + 32 = 64.4°F. \n\nTherefore, the temperature in Fahrenheit is approximately 64.4°F."
    usage:
      input: 564
      output: 65
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    temperature: 0
    max_tokens: 512
    reasoning_effort: none
