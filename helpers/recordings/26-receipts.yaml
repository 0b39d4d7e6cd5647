version: 1
entries:
- request:
    messages:
    - role: user
      content: |-
        [image/png 400x272 f668b5d5dcd22435]
        What is the total?
  reply:
    text: The total is 453.50.
  origin: authored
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
    tool_calls:
    - id: call_84d4df_1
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
  origin: authored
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
    tool_calls:
    - id: call_dbda01_1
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
  origin: authored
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
    tool_calls:
    - id: call_282c08_1
      name: Receipt
      args:
        shop: Golden Bowl
        day: '2026-02-25'
        items:
        - name: Noodles
          yuan: 32
        - name: Juice
          yuan: 15
        total: 93.8
  origin: authored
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
    tool_calls:
    - id: call_f94251_1
      name: Receipt
      args:
        shop: Pen and Ink
        day: '2026-02-26'
        items:
        - name: Notebook
          yuan: 18.6
        - name: Markers
          yuan: 37.9
        - name: Folder
          yuan: 9.7
        total: null
  origin: authored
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
    tool_calls:
    - id: call_bb8420_1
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
  origin: authored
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
    tool_calls:
    - id: call_03f0e2_1
      name: Receipt
      args:
        shop: Lotus Inn
        day: '2026-02-24'
        items:
        - name: Room
          yuan: 300
        - name: Breakfast
          yuan: 45
        - name: Laundry
          yuan: 28.5
        total: 453.5
  origin: authored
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
    text: This picture is too small for me to read. Could you send a larger one?
  origin: authored
- request:
    messages:
    - role: user
      content: |-
        [image/png 400x272 50364383c0ee0973]
        Describe this picture in one sentence.
  reply:
    text: I cannot see a picture in your message.
  origin: authored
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
    text: I cannot see a receipt in your message. Please send its text.
  origin: authored
- request:
    messages:
    - role: user
      content: |-
        [application/pdf 850 bytes 64a8350fc4df43ac]
        Copy this receipt exactly. If you cannot read the total, give null. Never guess.
    tools: *id001
    tool_choice:
      type: function
      function:
        name: Receipt
  reply:
    error:
      status: 400
      code: InvalidParameter
      message: invalid message format
  origin: authored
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
    tool_calls:
    - id: call_878e11_1
      name: Receipt
      args:
        shop: Sky Air
        day: '2026-02-20'
        items:
        - name: Economy
          yuan: 860
        - name: Airport
          yuan: 50
        - name: Fuel
          yuan: 30
        total: 940
  origin: authored
- request:
    messages:
    - role: user
      content: Mei paid 900 yuan for two hotel nights. We repay up to 400 a night. What does she get?
    max_tokens: 1000
  reply:
    reasoning: Two nights at up to 400 each make a limit of 800. She paid 900, which is more than that,
      so the limit applies.
    text: Mei gets 800 yuan, and pays the other 100 herself.
  origin: authored
