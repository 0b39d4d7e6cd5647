version: 1
entries:
- request:
    messages:
    - role: user
      content: |-
        [image/png 400x272 f668b5d5dcd22435]
        What is the total?
  reply:
    text: ' 453.50.'
    usage:
      input: 150
      output: 9
  origin: recorded
  model: smolvlm:500m-f16
  date: '2026-12-30'
  settings:
    temperature: 0
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: user
      content: |-
        [image/png 400x272 f668b5d5dcd22435]
        Copy this receipt exactly. If you cannot read the total, give null. Never guess.
    tools: &id001
    - name: Receipt
      description: What is printed on a receipt.
      parameters:
        properties:
          shop:
            type: string
          day:
            format: date
            type: string
          items:
            items:
              properties:
                name:
                  type: string
                yuan:
                  type: number
              required:
              - name
              - yuan
              type: object
            type: array
          total:
            anyOf:
            - type: number
            - type: 'null'
            description: The printed total, or null if it cannot be read
        required:
        - shop
        - day
        - items
        - total
        type: object
    tool_choice:
      type: function
      function:
        name: Receipt
  reply:
    text: ''
    tool_calls:
    - id: call_skz1m2rv
      name: Receipt
      args:
        shop: Lotus Inn
        day: '2026-02-24'
        items:
        - name: Room
          yuan: 380
        - name: Breakfast
          yuan: 45
        - name: Laundry
          yuan: 28.5
        total: 453.5
    usage:
      input: 182
      output: 138
  origin: recorded
  model: smolvlm:500m-f16
  date: '2026-12-30'
  settings:
    temperature: 0
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: user
      content: |-
        [image/png 400x272 bc3efa3954cdbe91]
        Copy this receipt exactly. If you cannot read the total, give null. Never guess.
    tools: *id001
    tool_choice:
      type: function
      function:
        name: Receipt
  reply:
    text: ''
    tool_calls:
    - id: call_w1dgwrj9
      name: Receipt
      args:
        shop: East Rail
        day: '2026-02-23'
        items:
        - name: Ticket
          yuan: 263.5
        - name: Seat
          yuan: 18
        - name: Booking
          yuan: 6.8
        total: 288.3
    usage:
      input: 182
      output: 142
  origin: recorded
  model: smolvlm:500m-f16
  date: '2026-12-30'
  settings:
    temperature: 0
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: user
      content: |-
        [image/png 400x272 03ee508bf74af84a]
        Copy this receipt exactly. If you cannot read the total, give null. Never guess.
    tools: *id001
    tool_choice:
      type: function
      function:
        name: Receipt
  reply:
    text: ''
    tool_calls:
    - id: call_w2yocpza
      name: Receipt
      args:
        shop: Golden Bowl
        day: '2026-02-25'
        items:
        - name: Noodles
          yuan: 32
        - name: Dumplings
          yuan: 15
        - name: Juice
          yuan: 15
        total: 93.8
    usage:
      input: 182
      output: 145
  origin: recorded
  model: smolvlm:500m-f16
  date: '2026-12-30'
  settings:
    temperature: 0
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: user
      content: |-
        [image/png 400x200 4ab10b11ef43028e]
        Copy this receipt exactly. If you cannot read the total, give null. Never guess.
    tools: *id001
    tool_choice:
      type: function
      function:
        name: Receipt
  reply:
    text: ''
    tool_calls:
    - id: call_unk12p10
      name: Receipt
      args:
        shop: Pen and Ink
        day: '2026-02-26'
        items:
        - name: Pen and Ink
          yuan: 18.6
        - name: Notebook
          yuan: 37.9
        - name: Markers
          yuan: 9.7
        - name: Folder
          yuan: 9.7
        total: 0
    usage:
      input: 182
      output: 155
  origin: recorded
  model: smolvlm:500m-f16
  date: '2026-12-30'
  settings:
    temperature: 0
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: user
      content: |-
        [image/png 134x91 4733ce629b840b7c]
        Copy this receipt exactly. If you cannot read the total, give null. Never guess.
    tools: *id001
    tool_choice:
      type: function
      function:
        name: Receipt
  reply:
    text: ''
    tool_calls:
    - id: call_9ajyma0t
      name: Receipt
      args:
        items:
        - name: Room
          yuan: 380
        - name: Breakfast
          yuan: 45
        - name: Laundry
          yuan: 28.5
        total: 453.5
        shop: Lotus Inn
        day: '2026-02-24'
    usage:
      input: 182
      output: 140
  origin: recorded
  model: smolvlm:500m-f16
  date: '2026-12-30'
  settings:
    temperature: 0
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: user
      content: |-
        [image/png 100x68 672665da993c9593]
        Copy this receipt exactly. If you cannot read the total, give null. Never guess.
    tools: *id001
    tool_choice:
      type: function
      function:
        name: Receipt
  reply:
    text: ''
    tool_calls:
    - id: call_3p9vvz7r
      name: Receipt
      args:
        shop: Lobby
        day: '2015-09-24'
        items:
        - name: Lobby
          yuan: 350
        - name: Breakfast
          yuan: 45
        - name: Laundry
          yuan: 28.5
        total: 45.99
    usage:
      input: 182
      output: 140
  origin: recorded
  model: smolvlm:500m-f16
  date: '2026-12-30'
  settings:
    temperature: 0
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: user
      content: |-
        [image/png 67x46 efd8eb84ce27e1dc]
        Copy this receipt exactly. If you cannot read the total, give null. Never guess.
    tools: *id001
    tool_choice:
      type: function
      function:
        name: Receipt
  reply:
    text: ''
    tool_calls:
    - id: call_5cau3sv9
      name: Receipt
      args:
        shop: 300-R-04
        day: '0400-09-09'
        items:
        - name: Lakas
          yuan: 40
        - name: Trabajadora
          yuan: 40
        - name: Lombardy
          yuan: 40
        total: 40
    usage:
      input: 182
      output: 161
  origin: recorded
  model: smolvlm:500m-f16
  date: '2026-12-30'
  settings:
    temperature: 0
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: user
      content: |-
        [image/png 400x272 50364383c0ee0973]
        Describe this picture in one sentence.
  reply:
    text: The image depicts a vibrant, colorful street scene filled with people, vibrant street art, and
      a lively atmosphere, likely in a bustling urban area.
    usage:
      input: 70
      output: 30
  origin: recorded
  model: smollm3:3b-q4_K_M-think
  date: '2026-12-30'
  settings:
    temperature: 0
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: user
      content: |-
        [image/png 400x272 50364383c0ee0973]
        Copy this receipt exactly. If you cannot read the total, give null. Never guess.
    tools: *id001
    tool_choice:
      type: function
      function:
        name: Receipt
  reply:
    text: ''
    tool_calls:
    - id: call_q8ueo2pm
      name: Receipt
      args:
        shop: ABC Store
        day: '2023-10-05'
        items:
        - name: Apple
          yuan: 2.5
        - name: Banana
          yuan: 1.5
        - name: Orange
          yuan: 3
        total: null
    usage:
      input: 189
      output: 86
  origin: recorded
  model: smollm3:3b-q4_K_M-think
  date: '2026-12-30'
  settings:
    temperature: 0
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: user
      content: |-
        Sky Air
        2026-02-20
        Economy 860.00
        Airport 50.00
        Fuel 30.00
        ------------------------
        Total 940.00
        Copy this receipt exactly. If you cannot read the total, give null. Never guess.
    tools: *id001
    tool_choice:
      type: function
      function:
        name: Receipt
  reply:
    text: ''
    tool_calls:
    - id: call_4331rkoe
      name: Receipt
      args:
        total: 940
        shop: Sky Air
        day: '2026-02-20'
        items:
        - name: Economy
          yuan: 860
        - name: Airport
          yuan: 50
        - name: Fuel
          yuan: 30
    usage:
      input: 221
      output: 117
  origin: recorded
  model: smollm3:3b-q4_K_M-think
  date: '2026-12-30'
  settings:
    temperature: 0
    max_tokens: 512
    reasoning_effort: none
