version: 1
entries:
- request:
    service: amap
    params:
      city: '310000'
      extensions: all
  reply:
    body:
      status: '1'
      count: '1'
      info: OK
      infocode: '10000'
      forecasts:
      - city: 上海市
        adcode: '310000'
        province: 上海
        reporttime: '2026-03-02 08:00:00'
        casts:
        - date: '2026-03-02'
          week: '1'
          dayweather: 多云
          nightweather: 阴
          daytemp: '15'
          nighttemp: '10'
          daywind: 东
          nightwind: 东
          daypower: 1-3
          nightpower: 1-3
        - date: '2026-03-03'
          week: '2'
          dayweather: 小雨
          nightweather: 小雨
          daytemp: '12'
          nighttemp: '7'
          daywind: 东北
          nightwind: 东北
          daypower: 1-3
          nightpower: 1-3
        - date: '2026-03-04'
          week: '3'
          dayweather: 阴
          nightweather: 多云
          daytemp: '11'
          nighttemp: '5'
          daywind: 北
          nightwind: 北
          daypower: 1-3
          nightpower: 1-3
        - date: '2026-03-05'
          week: '4'
          dayweather: 晴
          nightweather: 晴
          daytemp: '14'
          nighttemp: '6'
          daywind: 北
          nightwind: 北
          daypower: 1-3
          nightpower: 1-3
  origin: authored
- request:
    service: tavily
    params:
      query: Paper Lantern Design Fair Shanghai opening hours 3 March 2026
      max_results: 3
      search_depth: basic
      include_domains: []
      exclude_domains: []
      include_images: false
      topic: general
  reply:
    body:
      query: Paper Lantern Design Fair Shanghai opening hours 3 March 2026
      images: []
      results:
      - title: 'Visit: Paper Lantern Design Fair 2026'
        url: https://fair.example.com/visit
        content: The fair runs from 3 to 5 March 2026 in Shanghai. Doors open at 10:00 on Tuesday, and
          at 9:00 on the other days.
        score: 0.9
      - title: Getting to the fair
        url: https://fair.example.com/travel
        content: A free shuttle bus runs to the Paper Lantern Design Fair from half an hour before opening.
        score: 0.7
      - title: 'Paper Lantern Design Fair 2025: a guide'
        url: https://blog.example.org/2025/lantern-fair
        content: The Shanghai fair opens at 8:30 every day, from 4 to 6 March 2025.
        score: 0.6
  origin: authored
- request:
    service: serpapi
    params:
      engine: google
      google_domain: google.com
      gl: us
      hl: en
      q: Paper Lantern Design Fair Shanghai opening hours 3 March 2026
      output: json
      source: python
  reply:
    body:
      search_metadata:
        status: Success
      organic_results:
      - position: 1
        title: 'Visit: Paper Lantern Design Fair 2026'
        link: https://fair.example.com/visit
        snippet: 3 to 5 March 2026, Shanghai. Doors open at 10:00 on Tuesday, and at 9:00 on the other
          days.
      - position: 2
        title: Getting to the fair
        link: https://fair.example.com/travel
        snippet: A free shuttle bus runs from half an hour before opening.
  origin: authored
- request:
    service: tavily
    params:
      query: qzxv fair
      max_results: 3
      search_depth: basic
      include_domains: []
      exclude_domains: []
      include_images: false
      topic: general
  reply:
    body:
      query: qzxv fair
      images: []
      results: []
  origin: authored
- request:
    service: tavily
    params:
      query: a spent quota
      max_results: 3
      search_depth: basic
      include_domains: []
      exclude_domains: []
      include_images: false
      topic: general
  reply:
    error:
      status: 432
      code: ''
      message: This request exceeds your plan's set usage limit.
  origin: authored
- request:
    service: tavily
    params:
      query: a slow search
      max_results: 3
      search_depth: basic
      include_domains: []
      exclude_domains: []
      include_images: false
      topic: general
  reply:
    stall: 5
  origin: authored
- request:
    messages:
    - role: user
      content: What is tomorrow's date?
  reply:
    text: I don't have access to the current date. If you tell me today's, I can work out tomorrow's.
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Today is Monday 2026-03-02.
        Look up anything that may have changed, and give the address of each page that you use.
        If you cannot look something up, say so. Never guess. Be brief.
    - role: user
      content: What is tomorrow's date?
  reply:
    text: Tomorrow is Tuesday 3 March 2026.
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Today is Monday 2026-03-02.
        Look up anything that may have changed, and give the address of each page that you use.
        If you cannot look something up, say so. Never guess. Be brief.
    - role: user
      content: When does the Paper Lantern Design Fair in Shanghai open tomorrow?
    tools: &id001
    - name: web_search
      description: Search the web for public, recent facts. Returns passages and their addresses.
      parameters:
        properties:
          query:
            type: string
        required:
        - query
        type: object
  reply:
    tool_calls:
    - id: call_53719f_1
      name: web_search
      args:
        query: Paper Lantern Design Fair Shanghai opening hours 3 March 2026
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Today is Monday 2026-03-02.
        Look up anything that may have changed, and give the address of each page that you use.
        If you cannot look something up, say so. Never guess. Be brief.
    - role: user
      content: When does the Paper Lantern Design Fair in Shanghai open tomorrow?
    - role: assistant
      content: ''
      tool_calls:
      - id: call_53719f_1
        name: web_search
        args:
          query: Paper Lantern Design Fair Shanghai opening hours 3 March 2026
    - role: tool
      content: |-
        Visit: Paper Lantern Design Fair 2026 (https://fair.example.com/visit)
        The fair runs from 3 to 5 March 2026 in Shanghai. Doors open at 10:00 on Tuesday, and at 9:00 on the other days.

        Getting to the fair (https://fair.example.com/travel)
        A free shuttle bus runs to the Paper Lantern Design Fair from half an hour before opening.

        Paper Lantern Design Fair 2025: a guide (https://blog.example.org/2025/lantern-fair)
        The Shanghai fair opens at 8:30 every day, from 4 to 6 March 2025.
      tool_call_id: call_53719f_1
    tools: *id001
  reply:
    text: It opens at 10:00 tomorrow, Tuesday 3 March (https://fair.example.com/visit).
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Today is Monday 2026-03-02.
        Look up anything that may have changed, and give the address of each page that you use.
        If you cannot look something up, say so. Never guess. Be brief.
    - role: user
      content: When does the Paper Lantern Design Fair in Shanghai open tomorrow? And will it rain?
    tools: &id002
    - name: get_weather
      description: Get the forecast for today and the next three days, from a Chinese city's English name.
      parameters:
        properties:
          city:
            type: string
        required:
        - city
        type: object
    - name: web_search
      description: Search the web for public, recent facts. Returns passages and their addresses.
      parameters:
        properties:
          query:
            type: string
        required:
        - query
        type: object
    - name: google_search
      description: Search the web for public, recent facts. Returns passages and their addresses.
      parameters:
        properties:
          query:
            type: string
        required:
        - query
        type: object
  reply:
    tool_calls:
    - id: call_96b24a_1
      name: web_search
      args:
        query: Paper Lantern Design Fair Shanghai 3 March 2026 opening time
    - id: call_96b24a_2
      name: get_weather
      args:
        city: Shanghai
  origin: authored
- request:
    service: tavily
    params:
      query: Paper Lantern Design Fair Shanghai 3 March 2026 opening time
      max_results: 3
      search_depth: basic
      include_domains: []
      exclude_domains: []
      include_images: false
      topic: general
  reply:
    error:
      status: 432
      code: ''
      message: This request exceeds your plan's set usage limit.
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Today is Monday 2026-03-02.
        Look up anything that may have changed, and give the address of each page that you use.
        If you cannot look something up, say so. Never guess. Be brief.
    - role: user
      content: When does the Paper Lantern Design Fair in Shanghai open tomorrow? And will it rain?
    - role: assistant
      content: ''
      tool_calls:
      - id: call_96b24a_1
        name: web_search
        args:
          query: Paper Lantern Design Fair Shanghai 3 March 2026 opening time
      - id: call_96b24a_2
        name: get_weather
        args:
          city: Shanghai
    - role: tool
      content: Tavily has no quota left for now. Do not call it again. Use another tool, or say so.
      tool_call_id: call_96b24a_1
    - role: tool
      content: |-
        2026-03-02: 多云, 10 to 15 °C
        2026-03-03: 小雨, 7 to 12 °C
        2026-03-04: 阴, 5 to 11 °C
        2026-03-05: 晴, 6 to 14 °C
      tool_call_id: call_96b24a_2
    tools: *id002
  reply:
    tool_calls:
    - id: call_b79a93_1
      name: google_search
      args:
        query: Paper Lantern Design Fair Shanghai 3 March 2026 opening time
  origin: authored
- request:
    service: serpapi
    params:
      q: Paper Lantern Design Fair Shanghai 3 March 2026 opening time
      source: python
      engine: google
  reply:
    body:
      search_metadata:
        status: Success
      organic_results:
      - position: 1
        title: 'Visit: Paper Lantern Design Fair 2026'
        link: https://fair.example.com/visit
        snippet: 3 to 5 March 2026, Shanghai. Doors open at 10:00 on Tuesday, and at 9:00 on the other
          days.
      - position: 2
        title: Getting to the fair
        link: https://fair.example.com/travel
        snippet: A free shuttle bus runs from half an hour before opening.
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Today is Monday 2026-03-02.
        Look up anything that may have changed, and give the address of each page that you use.
        If you cannot look something up, say so. Never guess. Be brief.
    - role: user
      content: When does the Paper Lantern Design Fair in Shanghai open tomorrow? And will it rain?
    - role: assistant
      content: ''
      tool_calls:
      - id: call_96b24a_1
        name: web_search
        args:
          query: Paper Lantern Design Fair Shanghai 3 March 2026 opening time
      - id: call_96b24a_2
        name: get_weather
        args:
          city: Shanghai
    - role: tool
      content: Tavily has no quota left for now. Do not call it again. Use another tool, or say so.
      tool_call_id: call_96b24a_1
    - role: tool
      content: |-
        2026-03-02: 多云, 10 to 15 °C
        2026-03-03: 小雨, 7 to 12 °C
        2026-03-04: 阴, 5 to 11 °C
        2026-03-05: 晴, 6 to 14 °C
      tool_call_id: call_96b24a_2
    - role: assistant
      content: ''
      tool_calls:
      - id: call_b79a93_1
        name: google_search
        args:
          query: Paper Lantern Design Fair Shanghai 3 March 2026 opening time
    - role: tool
      content: |-
        Visit: Paper Lantern Design Fair 2026 (https://fair.example.com/visit)
        3 to 5 March 2026, Shanghai. Doors open at 10:00 on Tuesday, and at 9:00 on the other days.

        Getting to the fair (https://fair.example.com/travel)
        A free shuttle bus runs from half an hour before opening.
      tool_call_id: call_b79a93_1
    tools: *id002
  reply:
    text: The fair opens at 10:00 tomorrow, Tuesday 3 March (https://fair.example.com/visit). Light rain
      is forecast, at 7 to 12 °C, so take an umbrella.
  origin: authored
