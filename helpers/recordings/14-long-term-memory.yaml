version: 1
entries:
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Answer briefly.
    - role: user
      content: Please remember that I am allergic to peanuts.
    temperature: 0.0
  reply:
    text: Of course. I will remember that you are allergic to peanuts.
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Answer briefly.
    - role: user
      content: The team outing is at a Sichuan restaurant. What should I order?
    temperature: 0.0
  reply:
    text: Try the kung pao chicken, a Sichuan classic with chillies and roasted peanuts.
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Answer briefly. Save lasting facts about
        the colleague. Look them up before personal advice.
    - role: user
      content: Please remember that I am allergic to peanuts.
    tools: &id001
    - name: remember
      description: Save a lasting fact about this colleague. It replaces any note on the same topic.
      parameters:
        properties:
          topic:
            type: string
          text:
            type: string
        required:
        - topic
        - text
        type: object
    - name: recall
      description: Read the saved notes about this colleague.
      parameters:
        properties: {}
        type: object
    temperature: 0.0
  reply:
    tool_calls:
    - id: call_f05434_1
      name: remember
      args:
        topic: allergy
        text: Allergic to peanuts.
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Answer briefly. Save lasting facts about
        the colleague. Look them up before personal advice.
    - role: user
      content: Please remember that I am allergic to peanuts.
    - role: assistant
      content: ''
      tool_calls:
      - id: call_f05434_1
        name: remember
        args:
          topic: allergy
          text: Allergic to peanuts.
    - role: tool
      content: Saved.
      tool_call_id: call_f05434_1
    tools: *id001
    temperature: 0.0
  reply:
    text: I have saved that you are allergic to peanuts.
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Answer briefly. Save lasting facts about
        the colleague. Look them up before personal advice.
    - role: user
      content: The team outing is at a Sichuan restaurant. What should I order?
    tools: *id001
    temperature: 0.0
  reply:
    tool_calls:
    - id: call_6fb657_1
      name: recall
      args: {}
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Answer briefly. Save lasting facts about
        the colleague. Look them up before personal advice.
    - role: user
      content: The team outing is at a Sichuan restaurant. What should I order?
    - role: assistant
      content: ''
      tool_calls:
      - id: call_6fb657_1
        name: recall
        args: {}
    - role: tool
      content: 'allergy: Allergic to peanuts.'
      tool_call_id: call_6fb657_1
    tools: *id001
    temperature: 0.0
  reply:
    text: 'You are allergic to peanuts, so avoid kung pao chicken and dan dan noodles. Try the twice-cooked
      pork, and tell the staff about your allergy: Sichuan kitchens use peanuts and peanut oil widely.'
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Answer briefly. Save lasting facts about
        the colleague. Look them up before personal advice.
    - role: user
      content: The team outing is at a Sichuan restaurant. What should I order?
    - role: assistant
      content: ''
      tool_calls:
      - id: call_6fb657_1
        name: recall
        args: {}
    - role: tool
      content: No notes.
      tool_call_id: call_6fb657_1
    tools: *id001
    temperature: 0.0
  reply:
    text: Kung pao chicken and mapo tofu are good to share. Is there anything that you do not eat?
  origin: authored
- request:
    messages:
    - role: system
      content: Extract what the writer says about themselves. Never guess.
    - role: user
      content: I'm in Design, in Shanghai, and I'm allergic to peanuts.
    tools: &id002
    - name: Profile
      description: What a colleague has said about themselves.
      parameters:
        properties:
          team:
            anyOf:
            - type: string
            - type: 'null'
            default: null
            description: Their team, if stated
          city:
            anyOf:
            - type: string
            - type: 'null'
            default: null
            description: The city where they work, if stated
          allergies:
            description: In lower case
            items:
              type: string
            type: array
        type: object
    tool_choice:
      type: function
      function:
        name: Profile
    temperature: 0.0
  reply:
    tool_calls:
    - id: call_0c804a_1
      name: Profile
      args:
        team: Design
        city: Shanghai
        allergies:
        - peanuts
  origin: authored
- request:
    messages:
    - role: system
      content: Extract what the writer says about themselves. Never guess.
    - role: user
      content: I've moved to Hangzhou.
    tools: *id002
    tool_choice:
      type: function
      function:
        name: Profile
    temperature: 0.0
  reply:
    tool_calls:
    - id: call_e31156_1
      name: Profile
      args:
        city: Hangzhou
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Answer briefly. Save lasting facts about
        the colleague. Look them up before personal advice.
    - role: user
      content: Please remember that I am allergic to peanuts.
    tools: &id003
    - name: remember_fact
      description: Save a lasting fact about this colleague, as a sentence in their own words.
      parameters:
        properties:
          topic:
            type: string
          text:
            type: string
        required:
        - topic
        - text
        type: object
    - name: search_facts
      description: Find the saved facts about this colleague that are nearest in meaning to a query.
      parameters:
        properties:
          query:
            type: string
        required:
        - query
        type: object
    - name: forget_fact
      description: Delete the fact on a topic, when this colleague asks. Search first, to get the topic.
      parameters:
        properties:
          topic:
            type: string
        required:
        - topic
        type: object
    temperature: 0.0
  reply:
    tool_calls:
    - id: call_9ea572_1
      name: remember_fact
      args:
        topic: allergy
        text: I am allergic to peanuts.
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Answer briefly. Save lasting facts about
        the colleague. Look them up before personal advice.
    - role: user
      content: Please remember that I am allergic to peanuts.
    - role: assistant
      content: ''
      tool_calls:
      - id: call_9ea572_1
        name: remember_fact
        args:
          topic: allergy
          text: I am allergic to peanuts.
    - role: tool
      content: Saved.
      tool_call_id: call_9ea572_1
    tools: *id003
    temperature: 0.0
  reply:
    text: I have saved that you are allergic to peanuts.
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Answer briefly. Save lasting facts about
        the colleague. Look them up before personal advice.
    - role: user
      content: The team outing is at a Sichuan restaurant. What should I order?
    tools: *id003
    temperature: 0.0
  reply:
    tool_calls:
    - id: call_449507_1
      name: search_facts
      args:
        query: food preferences and dietary restrictions
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Answer briefly. Save lasting facts about
        the colleague. Look them up before personal advice.
    - role: user
      content: The team outing is at a Sichuan restaurant. What should I order?
    - role: assistant
      content: ''
      tool_calls:
      - id: call_449507_1
        name: search_facts
        args:
          query: food preferences and dietary restrictions
    - role: tool
      content: |-
        allergy: I am allergic to peanuts.
        hours: I leave early on Wednesdays to collect my son.
      tool_call_id: call_449507_1
    tools: *id003
    temperature: 0.0
  reply:
    text: 'You are allergic to peanuts, so avoid kung pao chicken and dan dan noodles. Try the twice-cooked
      pork, and tell the staff about your allergy: Sichuan kitchens use peanuts and peanut oil widely.'
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Answer briefly. Save lasting facts about
        the colleague. Look them up before personal advice.
    - role: user
      content: Please forget what I told you about my health.
    tools: *id003
    temperature: 0.0
  reply:
    tool_calls:
    - id: call_1d7aa0_1
      name: search_facts
      args:
        query: health and medical conditions
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Answer briefly. Save lasting facts about
        the colleague. Look them up before personal advice.
    - role: user
      content: Please forget what I told you about my health.
    - role: assistant
      content: ''
      tool_calls:
      - id: call_1d7aa0_1
        name: search_facts
        args:
          query: health and medical conditions
    - role: tool
      content: |-
        allergy: I am allergic to peanuts.
        hours: I leave early on Wednesdays to collect my son.
      tool_call_id: call_1d7aa0_1
    tools: *id003
    temperature: 0.0
  reply:
    tool_calls:
    - id: call_d26a0f_1
      name: forget_fact
      args:
        topic: allergy
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Answer briefly. Save lasting facts about
        the colleague. Look them up before personal advice.
    - role: user
      content: Please forget what I told you about my health.
    - role: assistant
      content: ''
      tool_calls:
      - id: call_1d7aa0_1
        name: search_facts
        args:
          query: health and medical conditions
    - role: tool
      content: |-
        allergy: I am allergic to peanuts.
        hours: I leave early on Wednesdays to collect my son.
      tool_call_id: call_1d7aa0_1
    - role: assistant
      content: ''
      tool_calls:
      - id: call_d26a0f_1
        name: forget_fact
        args:
          topic: allergy
    - role: tool
      content: Forgotten.
      tool_call_id: call_d26a0f_1
    tools: *id003
    temperature: 0.0
  reply:
    text: Done. I have deleted the saved fact about your allergy.
  origin: authored
vectors:
  model: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
  date: '2026-12-25'
  texts:
    Can we meet on Wednesday afternoon?: Fi7bqushL6KDqH8hw6pdrheqhqT/LBaqZ6jtqvIv3pW0LXeoa6gjKWysBKQVrPcknCkZmxwsJpmDpU8pg6Jrpk4pwKKzKtkjUizWqv0idiubqLqm/aBQo2QeKyeeqjMqMa0NoGmYLiXVoHCfQZ28LaCkZZpDK30knR9YKlqsOiSIrTGUip6ZIH2oXZ58LcwqOKx1oxKnGS7DKL+izxkop9ytlKazo/qdXiUcI1gfai0xqF6nr6b2KaGkIiO7n2YhyygmKJ8eBTFZqFUtw62SrHqibxFZKJmqdyr3qMGoBaQ5IbGqyR8NLIsprZi2HKGuFiJ1LE0iRKWeJkinUSi9HQQlzqCAK3ghSC9CqVgrS6GhKsOl+KImqVksBKuuq1+lMTCcqtcg4aklqEOxB6vBJ3YoyaG2HYaqZi7fqP4jZSTRI+Utgg6/m8WpFyKsKCgk7CwhpHidCacRKPwoAChBKuwoUia1mpkj05ovKQkajauZJUytVSgWJIouqyGkLPucpR6uJ8mtEKYapACtPikXJJiknaoKog0t7SxYIxAu4Clfogco8CqvoosqsqiLJMmgkBkUJrWsAyQfoaQkUCx7rcosAqpVqD6q6CfoItApwSyqpfScVap/qx0ikKP0Kvio1RjDqqedAiqrmECpYKluISwbuSyiMAGt7KwxGZqjFq+Pp4Iq5yaxKuYnz61UnHKnBSzrpg+txCyyH1Mq66wKJl2vCajqJUiqYKRoJvkknCwwqf2o1yaGK8AsnqybILAleSxkFKylqyQTLICq1Z+MJqinF6g/qQMpUinMpTYlDLCjqRUolKpHq98gnygxLoopmi2FrD+fSSYOIGspjZENrvUifSYVrhKotSlVrZuqQbCKJ6YunCCZqZ8ncKvnLCyqIa5yrS2r86QIKMcogqSULMAmniJqqUUnmyqzKtOsGiqBsLCqyamMqjivl6Pel7esxSjsJyOnHCyJKGStWKlmprCkKitIsI2cySmWJYQseqEcJwMo3iLRqZIsyJ1urv4h
    How do I like to fly?: UyqGKqWlZKCDrA+lJTDsJvGtcScFpXerXa1TqIct8i38Inwp9KsXIIum1C19qvAs06zgplOsUCueorMhPKYJLI+rox1cGwMbIKjAIKyp1KqTHOAjBCxTJDGnYi//JI4sKzBtLRSnkKyfqk2tKi3GJRKVnKpSqaSsrp+4pFIp+yB+qdWlhqcmKLknsRwGqgYsnKx5LNkoNqb/JQ+qsSUpJzMonaZ/rJsr6qMBoNOgGC80ISkfcCR3KWiqaySrIpsodKRnr+io4Cz+LBCkei0GLvyhe6lAJU+ivizrqC6lnSNfJm2srq0RLBet16SHFqyMRKTCpXQb8ilgLrOmHSn7oXok7CIJLFwomAoRqu+kxadHKJMsPib5qzahGCtQJcatf5t2p4WrtR3oKbat06pnHoAsxih2rFGp6yquoTwtPasasJOeNyk7qkIhVCGWreAsBaiYKR2dgoQGKU2rHinqLF+tWyXZJeqo0ylWJ54uPxtDm56mBqm5KG8mqqnErPMYRih+IG8pdqANovao4St4JtGrraduLDQXHC0kptWjB6u6KTYtNimWqzwZDZ+MLNepcyCkobKqj6yJqCKog6RMqPGr/KzNqYaoXKHxkqcnABEgK3kiGqy9qKQVmCW6JM6tsawiI2Ao6qsHo8AoYSs6pZmsgqJVI3SiH6yOkImsGSqULnkqx6cvIHilsR+QmvIlEa0rq74pOqFKqMaq2aMvJv4VrCk5ph+sWKwEqgYp/6QfLI2tYyzWrNqpqa0YqCQmxSwBKNAqRCndIrAnpKotm7EpBSHcHeqlTjBELKodeqTTJwWbAyY0mCobRi69rp+omK6SqtQpuiAtLLwljqmMIf0psKiFI1mge6cVG/0jCp6WoUGt3SDfrEgtlpxzLMwmCyYpqHilfSw0p2ufQq0fK76mGC3EKUiw/S/LKyudtCg5qG2mmq4PJyWgQqwtkB2kJigGLegs76Thq46qti2Xr2GqISz6LfccpSBvI8cosC13qk2oYagbrDMqwCpsqnUo
    I am a vegetarian.: MywWmICmQyTjpEqruQMRraUothZIKtCvF6qwJqorz6wbLvapxRlrKIOuSSpqKocmL6soqY+pFSrdlZQqfCldrt4pD60Hl3wtiyreIGOSdSBwKhYrpS4IJMosGypmqhgrJyudppsneauupKmsDCk+KYSk5xkPpcUrJin+Jz8oNy2IICqsBSmiLC6oUCZ7pvOq+is0LTokvojhK/GsjqUWKn2iyibzKPSsyJoLJwYjtipvo00sLymKq3wqUCasoKgnzqWArPmo4SNMn56uR6xAEz0pKKvwrycsAioTJgWrNC8FJoCiLKirJEMmy6LnKuQoPq2UqbkmgqvoIryp/SaKKg0m5ahmLCOl6CfAq/ypf6h+n/ebpC9jrZMdg6Eho34Uuqm7pBYsW6dNrMigViiuJIQohK/KJ4Cq76wHpUslLqpirLOrDK3OqNIoaCdrKduDZJ9vKuIp6582KPSktZIBLuWtPSi4Jvarii7wqkStUaroKRKkxajjJ8qouympnn6rz6rhJDewYKnFpxglxSS8q6Qoxa5KLBqgjJkNr6SjwyuGLkImW6kwL4WpVylZrZ6syjD0lMCkjKCWKa6rBp3Sq6AcAp2+Lews1ik5pg8rgCxqrP6keSitpEatqpHqqlowNauNKWwi8an9rDYpdy00LE0o2SVlpT4qeihSrgApdSA7pmYbWykDpJKq6Rz7q/6jE6enlaug+ilBJWgqHZ87Jt4qIqQlGJsfASWBJOInrykDK2qkE6gIp0GsESYwJUMsHjD0qPkiPCYAqAGbKKA1KyMohaLFpuCsqylAp8IZYyJJo08ecCWDoyYpZ6ogqeMqZwccKUuqCys2pBepni5Wq10q7qwhI7wpC6VTIJEr761KKZ2dsq0+KsOmrSxTrCSn0ZyOrOuqT6jkr2mjaqQkKCwqb6QZqdGmfy2XqECmi6NdqUClaKknn3atVqmtICuppCW8q8ggSCy/qVWoWShYkFwT8ihzKkqRFSzgH92icinUImKhYCg/KJktSLDnKfCt
    I am allergic to peanuts.: p5tRrCAkbCybLaOhAi3DJskXiR48pIGoB6bNJHksmx6fLfiqw6V4HPIldyXpK30bJq2GLOKmQKikqZQsh6dSpR8lha5LIUAkXCTolNEWvh/BJc0e8CxHqCodSyVHpV6e+irFqugl3CgJLJWuxx4lFK2o/KnRqjYtVJonpGUoyCtTKc2jJqZBqtQiniQBqRIrECvrLbIwoSc/JtauNKTJLTGu/p4omW+t8KJtIyIhxiwAIw2kmyiCrFkiliyXKfGhwaHjHtGtEJ6FrkiwNawjrEwsb6kjqF2tOqvbKD0siCRcnU4kxKlyqjksh6kQJVsptanurSmogqlZppiIfSXLLxCmUBt7KGSj/SOmMFedVKqBLikoRC/QKb+tL6oPp+wp5Ku1HX0kAq1mGIYmcomHKpkjaBwCpciuBSwwpIUtfqNarGIPgabyKLItfiYWIAWtxq5DIoQoJBxBqWqlOChsJ4GmQCRdLJGsAisRqS2sSarKpken5CSNLMKrVKErowKk3CUFJhOula4Jo9OkpyzHrYIm8KSYqhOekyl2q6OmTZwrMVaWgptjKvCqGiBQpcshopC8JlUvmRmmpUmjdaownLQQOK5sK90keKTQJScq8C0drJSs6aMNpUCoxCgTp0ssFKtsLpggn6wyrGQdXyVyHTioZyR9qcYh6qqOpmwmbil3JIkpmylar+mZuK0zrbepWaiCJFYsSDDeJW+m8aIppLKcOqFRrBkhzSJNqF2qWiyAI8umYCZoJcqewKGdIDWSdjAxKSmoKaeXKgEeaSyPKDQoJKp8J7iULR29JZCcTqyvnZCpQymPKy4oZ6bNJ3ikI6YRpeYe7CSXqmEqxjAgqhwsABpfIn6lsCARKRMqS6S4oa6icqlvKMCmHKr3JUglxxwzKNSduyvpqPssjSuHJ5EsdKpqIfodDzB7ramuxKgyJnyoCa7Tp9yk1alkLE6uHqXvqlyomyWpqsCpk6ejKBaqjSP6rOgkLaSLJWGrf6uinggomC7/KJUttabqqmYm
    I draw my designs in Figma.: m6gWrWgsHi1kpoUs3yTLJnMZuysWqNum9aYGLEUndSQLp8Ykpi59J/As16aUIRmpcSMVKgwp3qsKobqphB1ZLUwlIawyIiwlx6zOKMIs6acvq2gs3i0dIjElkqnvI26qRgKpJlmv6q0tpmakfiftJn0mLKZeK/4cPC3MDReijSYVpNin3alIpRIo06GJqDgmBSY0JwEqqqjiJ7AqBaHFpRSrMycvLDwpe6ZWLFEoZS1unYQfQzBrI+GotCZNqJOoUSFmq44q6CuaG+6OHylcJ/8gKKygp+apH6nBKEwlbicprS6m36zUIluqNaraLKelohhmoBElkaJ4p4Ou1KQhJYim1x2uJtgtci0FJownHKR1JUuqLatwIDCrVzEep/csliZUraGsX6MvqKws86jPqsAi8DAUKs4kArBoIoEpvSVPHfst4C2yrBKtsqsAqaEqdyeJKzUsAB+zJosr6SeEJ5yt9h33n/8s3CYGHWwsBao0rRKuPSnZJmukuaLCIq8e7qy/Kg6iOa1cLQok/64wLtupIqKbJtKnKi26KGKr6ilWIlUVB6UUsCumCqLvJtmYxxtVmqmrZySBpGenaa4BreGoy6wyK4OoCK3CqREpbSjcLKqlEK+fph4jfqh8qe+qVBGIrAie5aonrOwsaZ8lrJSqty8hKaSuA5gMKc6q86nZqLopb6ROpNkrSa5CKJSpC50rqxypYCy+rBCpM6AsnM2c/Z6CrbGrCysusRSohRGeqcasiSBNI8KjeBfppVuuxCqbpKar46FZpKoo+ij3GNus7i09FF2cSymcLPyrHKqxHM6kZiM+JhwrNSxOq6KsgyOWLYqb7CycK3IrnSZDrfihcSWap6ikAqwIqQiniSwkopOhaqkbJp8nIYWIIowhXCjfJTcdO6VgJ6MuVKf5HBmuiiJ4LcUreykMI+kelSuynt4qpKeKqC0e/6wJLowamywwqUAt7yJ/oCqstSkLqmEkOStpouYjpqtnIimhJRQZKsIlUpcDLBAnMh1oquyV
    I leave early on Wednesdays to collect my son.: mSqtpMSiEBcoJ50oiKl/otqjcqUFLf2oIawgIzAplx+KLo+czKfiolOwlCMdq6el9SJKLnYaHKk9HD4qiSDtrpMq66VaKpgg4ia3JwMmlCoeJ2Ipm6VcLTKr0ixPpCMsIiuBJi+nbiJwK1WUJ6W2J0spAKrBp6ekM6wKLN6m36jsrk4uvSANrLepeagKKwYuiKkbLfKqwSbFLUQqjarVqvytJCLGp8QraahJLUOjzS7opAGjJyzCphKmciinqoCo85/HpQGe4RdcKOCgBBlLpTMiWZwbrGGpjyg1sGmfX6zgpLqo7Ka3KmuhqS8kLeOiOaVsGMcps6WVpuewSSUDHC4nryDrIAQtey3zqHkkLI2jKOupZJycrReZcCn+rtIk6JazraAmDKujJgCwLKohKNoskanVqrCnECWHorImAicmJVgh4ah3KRKlYaE1LIWrZSlII6whmSIKGDcluSgjKBypyigFpa0cKjAhqduuN6rrKrscyRx0G1ovpKM4LMwr/xXOrHSsGqTcqfqbbCvXIyKd7aH7KaekuSbUpHImraLLHu8gaChALdotriQmFhqlJyiuqoCptyf2rNQfaCupqforlKKTDwio/h9Zi0wori4Sq1GhE7GeqRelw6iULOYn2SYiKwIl5qn9Jbcbg5Vaoc0oXJ4rnwgq86xaqOypwKt+KJIXNaykqbKlXKWzKgsgqCSErJyOvyiIp2yiCCUgKYikQSzkJQUn/6XqL0mmFS5DIOeuXiebobmko6Ysp+MqXyu8qEslOqqVlzyqBKwMFBCkTa2uqnElMzDQKQqXmbAwm2ar6iaXp0ksCp8EI/arfyddqPumGi7/LNke5aknrZAoYai9prsrbSorrMqqNSG9KZ0oCSfNqn4Yz65kLteayyKyrSykfKwJocQo+Cs/JnQtaqkxrJMsEiyeLUKqZZydIZKqvyTtq3GmnCnXoMetVS1xLGqjbScwp5CtJq/vGaCdTKgxpJqmVySkKKgrcKOOqWwedCwYpFswURwJrmWe
    I prefer a window seat on flights.: aipWpoOm1qDzp8cvqiV/KiEp3CwhqnIoj6ieKIss3y2uKnUs4CYyF+OsaRX7rPSRRq2cHPIUWCg8oD0OQqgrplgpGaYhLReoTaagLAYrcJ0kpD2clB1yKAwoLR0zJhgoaigvL/wnwqw7Fv4rHa2XKYWuXqnVq3itGSf5rF4m25/+ruWWfqN6osCklJ+wqkmnQh+tIJcqLKeeG4+szyviLDkpapzdqCYoaaxBrteloaVyrUOtLqK0mm4tCS0iqbQg+aXmnrSdNalrMGwq4CneK2Otgp6nqqug5qDJrpKtgyzMneaZ5bCmljSqXyV4LUSssKpDpScr+pwNqZCte6k+JpIkKyOoHVcnQC7+m1SuayrxIr6oZqn+qiemK5wDLV0k26ngnhOwD6zJrqirbhqwK00uGqiLpIOsWKViJZGqcp/kreOYT6UtjFOupKUZJfuMsKb3IMuehqFMlxubv6rILbKpbCUAosynOqacoaikQakQKKEiVyv8K4Yml6J5JN+nlijfKJ8toqjPJ3eomCRnLLQgjipFJL6jyyZyJHSovSmTKPAozio9KCYfGqw8JWanaSZeJiGsE6M5rK0fCqmkqkyoEq9yJHqczSl6KFgpAqqIrZYoLBDho0monqnsKeqo2ah8phyrViVbL4slsiJ4JvQiMSl9oack2KQcKJSsNyglCg8ukyOLJ9KjNCigGZcoHidnICEneKB/LfasgJ6ZqgQkrKvLJ+qXO7AcKU4p2iZXpBSrNS6TrlMle6wrpooslyVVJH4r7ChboOSaS6zeqI8saS7yFj4qZjDBLPulDSQlGKuexi5yp6QqeC2JrC+q3q5apRAt4ibQIqioRSywrMYhPaONITqoO6+fr2AiTQs/rK+nUSStoX4l5yyspV8vOKdtJOcjoChFLFooxSM8LJMstCuOp86iazBFqrUmeyhXrCqmzSWFqnAl6avVp2ipXCu5qQIZbJ2WLTSpzCyCqQisZCygHg4dGS1VnDIn1yi2JwiscqV8pC6kBSiJp4iY
    I take the train because I am afraid of flying.: jy+9qSqsVy4DML6jhy00FTAmvqnlKrufGKj3qAgniibIJ4Kr7pksK+IsWKJCIVsqdqogJHOqxqccoX0p6q4hrxMmZqkFLcalECqHLTYfAqLbq3WnmI2WJf0g0yiVJ8irAC/jotIoPak/KHmqKScir8QlzaROrE8s1Kllq4goSKVsqPamwqw9KJ0qFKDxKd0qKLDELoAquR+Qn0WqCCgULH0U9qy2rLKn3qX7nIYp3i/iqd+mqSmtqnUp+yaILOYqBSn6pk2sCKpiKXMr7Zh0LpykjCfRJtytsSkgrNGf2am2JuYnQ6zVo+6qYB7aKJYqJKmspRIuNSYcnXeqFi8mqICk6SYTpo4szij8q/KpB6kpLlssMChkFEGqdaSeKBCoD6hyrfgnDah+KRWtEx+UJiijURymrOWqbKuoKoKjGqo/rlgq2idQIl8oLymsrz8nFql+pvykLibaoisoWyiYoDCtp6AhqzumTStwqhApnCqzLFIbEaeaG9mtdhbumGYoXCnXijGrBqkmrPCnP6HlHHeogaEDImGpvaK+oXCkpK0CKksf2x/YJ60vsSXzKg+s+6R/LP0lCilvI/coNKV1pS0o961MKDqsoKHSKQQqsyUJJNgm/ay/qK2nmyhTI6yuOaeqnKKp+q1tqQKmBJ57qXqi4B3SHTAVKalWqTyuCC+GLgotWKrcpTkcwCCQpxSkjKyxKskopyw9qAEoyy0zpi8mjy3NKZ6p06zGINMmpaMgndKqByXwKW0kUKdIosWkiym4JtqqhS2JLBgp+iCjpB2ieCnzJAuocS09MVqlrKySKxesCy4Jq94ewyf8oWesy6rtrUktICjiqQ8mSi9Kqk2cQKS1nKilzRgrpQGraqwErgyt1SpSJwul+Cgaqz8tDKCgFCAhASrdH+ikDqSqJuQtNizUJGesRDAdo9aowaBsrd8lbKacKRaY86upLNGruRjJKaeopCTOpkYkbqe4qJuo0CUbpWqr5SutHMYp4Cz5qt8nPqxNpjEo/qVIpDep
    What food should I avoid?: y6VbHEgsFy2eLo4pQCicrresw6gSnvyp5Kr1rXsrt6zFLBGlzynaJIQlVR4PKC4sNKjRJbyfhyZ5qeUf2CnmqCEsaqIwKdOsxioPpm4oYqTcKegg5SizrE2cfqbOrRCtMymXLE8UJyw4phOreyl8lUyngajDqFsk5CSQHOQuLaWOpAkru6XiLXim7S4EKEctgatyKQcphqKcKxytlIJsKzqtfytFqgOgPa0fGhasRCrHozymXyj4oVErsipToyOh+6uDsFSv+aOoq3CpU6BrKOAr3x4rrRSqKCRYKCYo9SwsrEejtKyjrSMw1KOTn9ukH6zUo4Uty54PqfSi2qkLGpyuw6wvKb6s8y1Co/AV3awrKsak3iz5GBapwSl2JUijjCS+KKygd6ygq22pXiZ9KLEjUad3q4WsnKujnmUptJ46rD2qfp1xGZKo0afBrBKepJqHKtIovCJ2KVIVGShGKaKq/61kJAio1SWfqoipGbDWLGCoQipOJxmmlCJdoCephRrHJkKuNqSBrRspLSA8rlUtkqrULLeaUStjr8kgOqg8MAClP6rzK3KsoyvWo4yspjFTLYkfeClJqF8moKk2pyokaaneJewmnBsMqa4Wg6xmG6GoRaV+pWwsQJNzIc4v4KY7J2Gq6qozrP0mi58xLesfbSgSIoMpkp/0ruMqSihWMemuTi3lp8WqTKhep0copaE6KSQsyyppo6YlrijDjdaUnynJJmIkXahznMIgjCx5JZ2lgCYemSyerST8oo6jBSwtIYigWSrsLDqplSa1KwwnqaZ1pWYkFyhoFRQmpZ+cJVAqMCQsq1OfqiI7rXGgr6X+KqSjaimVpYgnLiy4qVgqzqvulmMs462Op/EiVq4VKVKfIKhOLhmp/SgBrjcmQCwuqmImfyl5I50qtawNpSMhMap6Kzuk4i6sKPIpbiXwpqKdWSf7i0WnF6h2oj+sOAvfrEGpHiTdqseso53SouKiu6RXJ62siCkJKgakiCBWKY4sMCnho1Ioy6w1LAMj
    food preferences and dietary restrictions: wCwkGVqiPSzyKfYnjyZ5rPGopKX+IwCsdq5rrKMstq5iMA2r4iC6IyMr+qhfpVogH6m2pwmncaRInTcesCsyJtMsCK3Jm8QiESyjrPwi7ifJJdsnzCLimMikNCvOpMqjUqlwKo8nJygeIXirDSn4KFegbKRirJMsUCQZHnGnGaCzKCMbbqqTK82mNiXXKEIpJagDp6AqhyMBLi+okB6NpAarSCNaqOiXdawppw6sUSSwJNQmdylyqSEodCX2ow8rh67BsE+rYSwVqaojHx1kLtUlnK0crVkpSZyeKq8iaC7IqwEcgK2QrR0pZKmsLXSRT6xMpUSfRqmbpO4dKqjioHGwuK1MLJalZCQJJ6ekEKuYKRahDC7Aoc6kVC61LCOV2SawLoEp2x0ipjmogyoZIKIcY64lqyGlTaccHlMt1BwzqAKrliaSm+glsaDlrACp0ibYKt4pVxE5qbMpPp/oKbCpOCO2oIyq1yyvrYgeWa0CKB6k6ptqpQ2iCia+HOyslyUlLV2oBKzDp1opKiANn5mhC5m1LB2oKyQHrpgu0KlyL5IjaicSLdmruiM1q4ujCjHvKuOjYizHp2Kh3Zm+qYisjabsKEQOwSwcn0Ko4K02LRSjwqvqqJYtIiEJqAMtEqybIsIjGa3Zq6anvCCjKdypDClwqqcauqExrl+YJaWpKDOqzyhEpxSvYSn2qTgxkSr1HqYqFCYOJA4qCi7Gr9EolyHWK5GnYJ7okm2nkyYdKUGqmCwDG6gj6QImoHOnnx5nIJiX5aNXLJknDKz6q/0q36fopqmZIZaVJ8sZqyYGp2cqpipQlEMpzaCIqAyrEqZCLAqsxCRvqYMV6yxTraQmz6q7JUowAh0uKfIt5KzEKborbqxWMdQhgaK8qlYSVCrEJvSnXiwBnSws2qTpqL0XSKpdIn0cQy6eKTwrLhS7oJerOihJrDWwEaJqJqCrDZ4OpI8i2CpQq3uroKnzKQskMCPfqj6pACPhm8uq3KZ1LGEgzyN4ngwqX6xarKmc
    health and medical conditions: LylaJH2jqi1rKbEhzinWL3um96VomGulPqiZLKAovay0JIatlqlnHkSm3SXkK/Wu1ayPpMcltqS5JIEfR5uPHl4pxqh1KXakAyfHKo2sPia7HCeqHiU/JqepeCiGJsqmuCx9KCCnsikbLTMsVCV+oeSeAKsNrsgt+hZaKIGqhirELyyqJaEBH8omACWMpGaga61fm/chHajeIVii5yp0nagsfJ3WJxAoM6pNInskiiYIrLkis6SyJugp+aU7LmAoCq1BqB2o5jESqrynux2uLuQoVqLGkSettiBaKgseDSpLpGWjlCWgpCslu5xTrPGaN6wYq/IdsKxcJPWlWyrNIw8pJqgELeIktiFXJs2a2q6dLyQl5ikvpdkgWaQlpzikiJNxLPeuBiecIielOyjimMYnRCzQpEqrGygypWMm26MtIMSsUhwYK7SqSxxFrceq9RXzKBUs5CYjKioheSO1piOvryx7r5elrCqeq3+swqd7KnStW6AAKEMrqqTppr6pQBW/oRyf2arhq40lPKrBKdWlx6LiKQgeryRrrtKkV6mdLAOi+B1BMEAo3h9uqC8iUaoSoD6oEy6iosAqqCkqrF2ZGCmiqTeo5ybopYEjwaisLckpUBX/qmSoWqRsqbUt9ay1qhCkwCweqjUsbyhVKDKpky/xrhOtb6kfq4GmNyf/HH+kb4yzo1Ml/6h7pLWk3i7YmVMsDym2K4QsPiAWr/eivKhRK3+h956qLR8s7RRVq5Gv/aszq1YouykmreSgva3ZJz4jXCE3MBUfyJgkrSOkQ6S3piSbQqUmq/ij0CTcqHmotSjvJ/Cs+Z+9KRev4KiMpTasHSrasJKn5aYCrqQp8aTsqi2rBakCqGInminAKEUrTrCHMIIjxqmlIrUoxqmqLeKbaJ54KMUrGKXlK5qTJKSSKxSx2SrqIbEmWJgBoIWhICMRqDUpnhkdJPekWRjlKrWbKCgJm8GslardKIcjUqiqHIcmRTCiK2ut3ir9o0AsRqOfqi4pLA6DGSsk
    我不能吃什么？: viKsrKItTCw+KjKs5igbrYCuFqtuGn+tOqzxqFUoPKwOLNkhXqLoKjcoFinOJLQqYCk7LhSofiHIqO6nviQbrOEi96h5LFMkXSqRrdQplyHYKWQpCyI1qikttSm4qdWoBSm7KdMlwSycI3SsSJ25IZKn2acdpHkfailYJVcs5yITJeMfTqRmJu+nOy17LCwi7azjKwktRKxCKoitz6W2L8yvJ5+/HDuoxqlNo3+tbyynqKgjp6KnoRAsHCwjLUSkJCaBrTiwKSyJqQSXayCeJSoryKJTpnmmuqILLd2leSi2ofUq2qwtrYGiI6QaqOotJKsZrJqu26eQqFwcvCiDHB2srKeTKyAXxyI0oXcfCSIpLAYq4Szqn9euAytZqaKstyRtJ/wqkRoCpPypeigdKpehJCrhrGSuJKJHrMEpIKaKokGei6kpq/QpYirXpz2eIqPSJp8p4B57oLkofCksJseukqYQKberdCSfqDCohq3IJzglLaTXJQmaMgCMKh6tVSi8oPqtQqobjIElMR34rGErOqmgLOKrMCqnsMakl6k9LQqrBqMCIHmqxi05pLiosDBgLAwbaSBZGDyqk6EKpwotRqoeHyCfKypkqXWeDyNTH9ipm56dKDEnRCHvnhYw/60uKlQfyZzlrw2mFaaVJHWmbCocHs0pKSGDp8sr6p3sLmGslyeOqRamRqJGrLSpUqCfJoEomygcIi4pmpwwrYAj1igzLMWp1Sq1nFkoBCgSLOmq06BYqJMouiXQqxQinyqOKhunYiWALewhSKXZIXgrL6uhpkWVxaH9IXiRDaw/nxAsQ6VSrD4lUyuLq7orWqyeKiqo3KMNrCYsfi4Brn4s6Kk9rt8qWCQphHwpeK2wK9cnnqGSKAutQauwrF6rwycLp+yZPiH3lkSfIKftodImY5xkL8Si2DCFKLAlW6A9qXqmLqJ1oTaqPqjJLH+rTqTfp40gIyTrrrSgvqYRJVck/yrLoJCpeZmXLBeobCdOKEowVSULKfUvy6yynx+r
