version: 1
entries:
- request:
    messages:
    - role: system
      content: Reply with the city only, or NONE.
    - role: user
      content: Do I need an umbrella in Beijing tomorrow?
  reply:
    text: Beijing
  origin: authored
- request:
    messages:
    - role: system
      content: 'Be brief. Forecast: sunny, 9 °C'
    - role: user
      content: Do I need an umbrella in Beijing tomorrow?
  reply:
    text: No. Beijing will be sunny, at 9 °C.
  origin: authored
- request:
    messages:
    - role: system
      content: Reply with the city only, or NONE.
    - role: user
      content: I'm Mei. Do I need an umbrella on my trip?
  reply:
    text: NONE
  origin: authored
- request:
    messages:
    - role: system
      content: 'Be brief. Forecast: unknown'
    - role: user
      content: I'm Mei. Do I need an umbrella on my trip?
  reply:
    text: 'I can''t say, Mei: I don''t have a forecast for your trip. Where are you going?'
  origin: authored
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
    tool_calls:
    - id: call_495e2b_1
      name: find_trip
      args:
        name: Mei
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Look facts up; never guess. Be brief.
    - role: user
      content: I'm Mei. Do I need an umbrella on my trip?
    - role: assistant
      content: ''
      tool_calls:
      - id: call_495e2b_1
        name: find_trip
        args:
          name: Mei
    - role: tool
      content: Shanghai
      tool_call_id: call_495e2b_1
    tools: *id001
  reply:
    tool_calls:
    - id: call_d4eced_1
      name: get_weather
      args:
        city: Shanghai
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Look facts up; never guess. Be brief.
    - role: user
      content: I'm Mei. Do I need an umbrella on my trip?
    - role: assistant
      content: ''
      tool_calls:
      - id: call_495e2b_1
        name: find_trip
        args:
          name: Mei
    - role: tool
      content: Shanghai
      tool_call_id: call_495e2b_1
    - role: assistant
      content: ''
      tool_calls:
      - id: call_d4eced_1
        name: get_weather
        args:
          city: Shanghai
    - role: tool
      content: rain, 18 °C
      tool_call_id: call_d4eced_1
    tools: *id001
  reply:
    text: 'Yes, take one: Shanghai expects rain tomorrow, at 18 °C.'
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Look facts up; never guess. Be brief.
    - role: user
      content: Which is warmer tomorrow, Beijing or Shenzhen?
    tools: *id001
  reply:
    tool_calls:
    - id: call_8b03ab_1
      name: get_weather
      args:
        city: Beijing
    - id: call_8b03ab_2
      name: get_weather
      args:
        city: Shenzhen
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Look facts up; never guess. Be brief.
    - role: user
      content: Which is warmer tomorrow, Beijing or Shenzhen?
    - role: assistant
      content: ''
      tool_calls:
      - id: call_8b03ab_1
        name: get_weather
        args:
          city: Beijing
      - id: call_8b03ab_2
        name: get_weather
        args:
          city: Shenzhen
    - role: tool
      content: sunny, 9 °C
      tool_call_id: call_8b03ab_1
    - role: tool
      content: cloudy, 26 °C
      tool_call_id: call_8b03ab_2
    tools: *id001
  reply:
    text: Shenzhen, at 26 °C against 9 °C in Beijing.
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Look facts up; never guess. Be brief.
    - role: user
      content: Thank you!
    tools: *id001
  reply:
    text: You're welcome!
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Look facts up; never guess. Be brief.
    - role: user
      content: Do I need an umbrella in Beijing tomorrow?
    tools: *id001
  reply:
    tool_calls:
    - id: call_02a56d_1
      name: get_weather
      args:
        city: Beijing
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Look facts up; never guess. Be brief.
    - role: user
      content: Do I need an umbrella in Beijing tomorrow?
    - role: assistant
      content: ''
      tool_calls:
      - id: call_02a56d_1
        name: get_weather
        args:
          city: Beijing
    - role: tool
      content: sunny, 9 °C
      tool_call_id: call_02a56d_1
    tools: *id001
  reply:
    text: No. Beijing will be sunny tomorrow, at 9 °C.
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Look facts up; never guess. Be brief.
    - role: user
      content: I'm Mei. Do I need an umbrella on my trip?
    tools: &id002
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
    tool_calls:
    - id: call_501843_1
      name: find_trip
      args:
        name: Mei
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Look facts up; never guess. Be brief.
    - role: user
      content: I'm Mei. Do I need an umbrella on my trip?
    - role: assistant
      content: ''
      tool_calls:
      - id: call_501843_1
        name: find_trip
        args:
          name: Mei
    - role: tool
      content: Shanghai
      tool_call_id: call_501843_1
    tools: *id002
    tool_choice: required
  reply:
    tool_calls:
    - id: call_50e12a_1
      name: get_weather
      args:
        city: Shanghai
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Look facts up; never guess. Be brief.
    - role: user
      content: I'm Mei. Do I need an umbrella on my trip?
    - role: assistant
      content: ''
      tool_calls:
      - id: call_501843_1
        name: find_trip
        args:
          name: Mei
    - role: tool
      content: Shanghai
      tool_call_id: call_501843_1
    - role: assistant
      content: ''
      tool_calls:
      - id: call_50e12a_1
        name: get_weather
        args:
          city: Shanghai
    - role: tool
      content: rain, 18 °C
      tool_call_id: call_50e12a_1
    tools: *id002
    tool_choice: required
  reply:
    tool_calls:
    - id: call_dda353_1
      name: Advice
      args:
        city: Shanghai
        umbrella: true
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Look facts up; never guess. Be brief.
    - role: user
      content: I'm Omar. Do I need a coat on my trip?
    tools: *id001
  reply:
    tool_calls:
    - id: call_caede6_1
      name: find_trip
      args:
        name: Omar
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Look facts up; never guess. Be brief.
    - role: user
      content: I'm Omar. Do I need a coat on my trip?
    - role: assistant
      content: ''
      tool_calls:
      - id: call_caede6_1
        name: find_trip
        args:
          name: Omar
    - role: tool
      content: Lhasa
      tool_call_id: call_caede6_1
    tools: *id001
  reply:
    tool_calls:
    - id: call_d90401_1
      name: get_weather
      args:
        city: Lhasa
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Look facts up; never guess. Be brief.
    - role: user
      content: I'm Omar. Do I need a coat on my trip?
    - role: assistant
      content: ''
      tool_calls:
      - id: call_caede6_1
        name: find_trip
        args:
          name: Omar
    - role: tool
      content: Lhasa
      tool_call_id: call_caede6_1
    - role: assistant
      content: ''
      tool_calls:
      - id: call_d90401_1
        name: get_weather
        args:
          city: Lhasa
    - role: tool
      content: There is no forecast for Lhasa.
      tool_call_id: call_d90401_1
    tools: *id001
  reply:
    text: You're going to Lhasa tomorrow, Omar, but I have no forecast for it. Please check a local one
      before you pack.
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Look facts up; never guess. Be brief.
    - role: user
      content: What is that in Fahrenheit? I always prefer Fahrenheit.
    tools: *id001
  reply:
    text: Which temperature would you like in Fahrenheit?
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Look facts up; never guess. Be brief.
    - role: user
      content: I'm Mei. Do I need an umbrella on my trip?
    - role: assistant
      content: ''
      tool_calls:
      - id: call_495e2b_1
        name: find_trip
        args:
          name: Mei
    - role: tool
      content: Shanghai
      tool_call_id: call_495e2b_1
    - role: assistant
      content: ''
      tool_calls:
      - id: call_d4eced_1
        name: get_weather
        args:
          city: Shanghai
    - role: tool
      content: rain, 18 °C
      tool_call_id: call_d4eced_1
    - role: assistant
      content: 'Yes, take one: Shanghai expects rain tomorrow, at 18 °C.'
    - role: user
      content: What is that in Fahrenheit? I always prefer Fahrenheit.
    tools: *id001
  reply:
    text: It will be about 64 °F in Shanghai tomorrow, with rain.
  origin: authored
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
  origin: authored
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
    text: No, Beijing will be sunny tomorrow, at 9 °C.
  origin: authored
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
    text: TOOL|find_trip|name=Mei
  origin: authored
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
    - role: assistant
      content: TOOL|find_trip|name=Mei
    - role: user
      content: 'Result: Shanghai'
  reply:
    text: TOOL|get_weather|city=Shanghai
  origin: authored
