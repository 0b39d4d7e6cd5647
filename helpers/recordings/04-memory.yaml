version: 1
entries:
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Answer in one sentence.
    - role: user
      content: I'm Mei from Design. I plan to ask for a pay rise on Friday.
  reply:
    text: Good luck on Friday, Mei; a short list of your recent work will help your case.
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Answer in one sentence.
    - role: user
      content: I'm Mei from Design. I plan to ask for a pay rise on Friday.
    - role: assistant
      content: Good luck on Friday, Mei; a short list of your recent work will help your case.
    - role: user
      content: Remind me, what was I planning?
  reply:
    text: You were planning to ask for a pay rise on Friday, Mei.
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Answer in one sentence.
    - role: user
      content: Remind me, what was I planning?
  reply:
    text: You haven't told me about any plans in this conversation.
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Answer in one sentence.
    - role: user
      content: Hello, my name is Mei.
  reply:
    text: Hello, Mei, how can I help?
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Answer in one sentence.
    - role: user
      content: Hello, my name is Mei.
    - role: assistant
      content: Hello, Mei, how can I help?
    - role: user
      content: I work in Design.
  reply:
    text: Good to know that you are in Design.
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Answer in one sentence.
    - role: user
      content: Hello, my name is Mei.
    - role: assistant
      content: Hello, Mei, how can I help?
    - role: user
      content: I work in Design.
    - role: assistant
      content: Good to know that you are in Design.
    - role: user
      content: At weekends I go climbing.
  reply:
    text: That sounds like a good break from the screen.
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Answer in one sentence.
    - role: user
      content: I work in Design.
    - role: assistant
      content: Good to know that you are in Design.
    - role: user
      content: At weekends I go climbing.
    - role: assistant
      content: That sounds like a good break from the screen.
    - role: user
      content: My home town is Suzhou.
  reply:
    text: Suzhou is a lovely place, famous for its gardens and canals.
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Answer in one sentence.
    - role: user
      content: At weekends I go climbing.
    - role: assistant
      content: That sounds like a good break from the screen.
    - role: user
      content: My home town is Suzhou.
    - role: assistant
      content: Suzhou is a lovely place, famous for its gardens and canals.
    - role: user
      content: Suggest a gift from home for my team.
  reply:
    text: A tin of Biluochun green tea would be easy to share round the office.
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Answer in one sentence.
    - role: user
      content: My home town is Suzhou.
    - role: assistant
      content: Suzhou is a lovely place, famous for its gardens and canals.
    - role: user
      content: Suggest a gift from home for my team.
    - role: assistant
      content: A tin of Biluochun green tea would be easy to share round the office.
    - role: user
      content: What is my name, and what is my home town?
  reply:
    text: Your home town is Suzhou, but you haven't told me your name.
  origin: authored
- request:
    messages:
    - role: user
      content: Hello, my name is Mei.
    tools: &id001
    - name: Profile
      description: What the speaker states about themselves. Leave out anything that is not stated.
      parameters:
        properties:
          name:
            anyOf:
            - type: string
            - type: 'null'
            default: null
          team:
            anyOf:
            - type: string
            - type: 'null'
            default: null
          home_town:
            anyOf:
            - type: string
            - type: 'null'
            default: null
        type: object
    tool_choice:
      type: function
      function:
        name: Profile
  reply:
    tool_calls:
    - id: call_2ca11f_1
      name: Profile
      args:
        name: Mei
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Answer in one sentence.
        Notes: name: Mei
    - role: user
      content: Hello, my name is Mei.
  reply:
    text: Hello, Mei, how can I help?
  origin: authored
- request:
    messages:
    - role: user
      content: I work in Design.
    tools: *id001
    tool_choice:
      type: function
      function:
        name: Profile
  reply:
    tool_calls:
    - id: call_2e5f35_1
      name: Profile
      args:
        team: Design
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Answer in one sentence.
        Notes: name: Mei; team: Design
    - role: user
      content: Hello, my name is Mei.
    - role: assistant
      content: Hello, Mei, how can I help?
    - role: user
      content: I work in Design.
  reply:
    text: Good to know that you are in Design.
  origin: authored
- request:
    messages:
    - role: user
      content: At weekends I go climbing.
    tools: *id001
    tool_choice:
      type: function
      function:
        name: Profile
  reply:
    tool_calls:
    - id: call_1973cf_1
      name: Profile
      args: {}
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Answer in one sentence.
        Notes: name: Mei; team: Design
    - role: user
      content: Hello, my name is Mei.
    - role: assistant
      content: Hello, Mei, how can I help?
    - role: user
      content: I work in Design.
    - role: assistant
      content: Good to know that you are in Design.
    - role: user
      content: At weekends I go climbing.
  reply:
    text: That sounds like a good break from the screen.
  origin: authored
- request:
    messages:
    - role: user
      content: My home town is Suzhou.
    tools: *id001
    tool_choice:
      type: function
      function:
        name: Profile
  reply:
    tool_calls:
    - id: call_5ac022_1
      name: Profile
      args:
        home_town: Suzhou
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Answer in one sentence.
        Notes: name: Mei; team: Design; home_town: Suzhou
    - role: user
      content: I work in Design.
    - role: assistant
      content: Good to know that you are in Design.
    - role: user
      content: At weekends I go climbing.
    - role: assistant
      content: That sounds like a good break from the screen.
    - role: user
      content: My home town is Suzhou.
  reply:
    text: Suzhou is a lovely place, famous for its gardens and canals.
  origin: authored
- request:
    messages:
    - role: user
      content: Suggest a gift from home for my team.
    tools: *id001
    tool_choice:
      type: function
      function:
        name: Profile
  reply:
    tool_calls:
    - id: call_0a18e6_1
      name: Profile
      args: {}
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Answer in one sentence.
        Notes: name: Mei; team: Design; home_town: Suzhou
    - role: user
      content: At weekends I go climbing.
    - role: assistant
      content: That sounds like a good break from the screen.
    - role: user
      content: My home town is Suzhou.
    - role: assistant
      content: Suzhou is a lovely place, famous for its gardens and canals.
    - role: user
      content: Suggest a gift from home for my team.
  reply:
    text: A tin of Biluochun green tea would be easy to share round the office.
  origin: authored
- request:
    messages:
    - role: user
      content: What is my name, and what is my home town?
    tools: *id001
    tool_choice:
      type: function
      function:
        name: Profile
  reply:
    tool_calls:
    - id: call_3355fa_1
      name: Profile
      args: {}
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Answer in one sentence.
        Notes: name: Mei; team: Design; home_town: Suzhou
    - role: user
      content: My home town is Suzhou.
    - role: assistant
      content: Suzhou is a lovely place, famous for its gardens and canals.
    - role: user
      content: Suggest a gift from home for my team.
    - role: assistant
      content: A tin of Biluochun green tea would be easy to share round the office.
    - role: user
      content: What is my name, and what is my home town?
  reply:
    text: Your name is Mei, and your home town is Suzhou.
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Answer in one sentence.
        Notes: (none)
    - role: user
      content: Hello, my name is Mei.
  reply:
    text: Hello, Mei, how can I help?
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Answer in one sentence.
        Notes: (none)
    - role: user
      content: Hello, my name is Mei.
    - role: assistant
      content: Hello, Mei, how can I help?
    - role: user
      content: I work in Design.
  reply:
    text: Good to know that you are in Design.
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Answer in one sentence.
        Notes: (none)
    - role: user
      content: Hello, my name is Mei.
    - role: assistant
      content: Hello, Mei, how can I help?
    - role: user
      content: I work in Design.
    - role: assistant
      content: Good to know that you are in Design.
    - role: user
      content: At weekends I go climbing.
  reply:
    text: That sounds like a good break from the screen.
  origin: authored
- request:
    messages:
    - role: user
      content: |-
        Update the summary in at most 60 words. Keep names, numbers and decisions.

        Summary so far: (none)

        New turns:
        Human: Hello, my name is Mei.
        AI: Hello, Mei, how can I help?
        Human: I work in Design.
        AI: Good to know that you are in Design.
  reply:
    text: The colleague is Mei, who works in Design.
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Answer in one sentence.
        Notes: The colleague is Mei, who works in Design.
    - role: user
      content: At weekends I go climbing.
    - role: assistant
      content: That sounds like a good break from the screen.
    - role: user
      content: My home town is Suzhou.
  reply:
    text: Suzhou is a lovely place, famous for its gardens and canals.
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Answer in one sentence.
        Notes: The colleague is Mei, who works in Design.
    - role: user
      content: At weekends I go climbing.
    - role: assistant
      content: That sounds like a good break from the screen.
    - role: user
      content: My home town is Suzhou.
    - role: assistant
      content: Suzhou is a lovely place, famous for its gardens and canals.
    - role: user
      content: Suggest a gift from home for my team.
  reply:
    text: A tin of Biluochun green tea would be easy to share round the office.
  origin: authored
- request:
    messages:
    - role: user
      content: |-
        Update the summary in at most 60 words. Keep names, numbers and decisions.

        Summary so far: The colleague is Mei, who works in Design.

        New turns:
        Human: At weekends I go climbing.
        AI: That sounds like a good break from the screen.
        Human: My home town is Suzhou.
        AI: Suzhou is a lovely place, famous for its gardens and canals.
  reply:
    text: Mei works in Design, goes climbing at weekends, and comes from Suzhou.
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Answer in one sentence.
        Notes: Mei works in Design, goes climbing at weekends, and comes from Suzhou.
    - role: user
      content: Suggest a gift from home for my team.
    - role: assistant
      content: A tin of Biluochun green tea would be easy to share round the office.
    - role: user
      content: What is my name, and what is my home town?
  reply:
    text: Your name is Mei, and your home town is Suzhou.
  origin: authored
