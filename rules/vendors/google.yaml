name: google
rules:
  - id: google-api-key
    description: API key for Google Cloud, Maps, Firebase or Gemini.
    secret: key
    pattern: 'AIza[A-Za-z0-9_-]{35,}'
    reference: https://cloud.google.com/docs/authentication/api-keys
    examples: ['rejected AIzaSyeJz6RWeLNTy4E6PZhR7l7AMRkInwDYDyn as expired']
    counterexamples: ['AIzaSy...']

  - id: google-bound-api-key
    description: API key bound to a service account, as Gemini and Vertex AI issue them.
    secret: key
    pattern: 'AQ\.Ab[A-Za-z0-9_-]{40,}'
    reference: https://cloud.google.com/docs/authentication/api-keys
    examples: ['rejected AQ.Ab8RN6x_XuJGtbFB98DMqBl4sftQnevdOCIU1WDJ06vvOlhze8 as expired']
    counterexamples:
      - 'see FAQ.About_service_accounts'
      - 'AQ.AbortTransaction'

  - id: google-access-token
    description: OAuth access token of a user, service account or federated identity.
    secret: token
    pattern: 'ya29\.(?:[a-z]{1,2}\.)?[A-Za-z0-9_-]{30,}(?:\.[A-Za-z0-9_-]+)*'
    reference: https://cloud.google.com/docs/authentication/token-types
    examples:
      - 'rejected ya29.a0AFasd32i6q91BqlHA5pRiNA3j7Zke7d7lxOh9fR7zRXpoLPWBvqGtCoZUHMtdEk3Yz3Hppuoxp74WyOyZMBMORxA3oIZM2g8HbrXM4YEid77YVw as expired'
      - 'rejected ya29.c.c0ALtDw_iDhfJHCLeCfAoaLKrujJlr4ESpqODWS53aSW4SJX0mKW4oOZzaxc2f9BJQraBF1WU6StpYn9CutPtnW1CblDubUxgruTH4cadOaOE5LYjmj6YRUgoRn as expired'
    counterexamples: ['ya29.access-token']

  - id: google-refresh-token
    description: OAuth refresh token.
    secret: token
    pattern: '1//0[A-Za-z0-9_-]{40,}'
    reference: https://developers.google.com/identity/protocols/oauth2/web-server
    examples: ['rejected 1//0VsTiw1ArWHpRWn5uRkqIaZWRXDN4COTsCFLT_R-x8ZQeXoSL54ZlvuzYU3IlhNHVJg9oXeE7n1R-tis11yM_ZNafm6jXVIhxmt0 as expired']
    counterexamples: ['quotient = 1//0']

  - id: google-client-secret
    description: OAuth client secret.
    secret: key
    pattern: 'GOCSPX-[A-Za-z0-9_-]{28,}'
    reference: https://developers.google.com/identity/protocols/oauth2/web-server
    examples: ['rejected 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 as expired']
    counterexamples: ['GOCSPX-client-secret']

  - id: google-hmac-access-id
    description: Access id of a Cloud Storage HMAC key, for a service account or a user.
    secret: access-key-id
    pattern: 'GOOG(?:[A-Z0-9]{50,}|[A-Z0-9]{20}\b)'
    reference: https://cloud.google.com/storage/docs/authentication/hmackeys
    examples:
      - 'rejected GOOG1EIPECYUK6JK5HVMUOIKATJSL7DG6MFXBOIODKNPF2UGNMWQC7SBHP5QE as expired'
      - 'rejected GOOGTDUZEPXICAVVLMCNHJI5 as expired'
    counterexamples:
      - 'GOOG4-HMAC-SHA256'
      - 'GOOGLE_APPLICATION_CREDENTIALS'

  - id: google-fcm-server-key
    description: Legacy Firebase Cloud Messaging server key.
    secret: key
    pattern: 'AAAA[A-Za-z0-9_-]{7}:APA91b[A-Za-z0-9_-]{100,}'
    reference: https://firebase.google.com/docs/cloud-messaging
    examples: ['rejected AAAAdPDcqh7:APA91blBQcb66OSbpkGj4kbvHcymmdf8N7mt_qhJDa8OR2TPo56k7EJVNPgQGfkyWanh9MkepEcyGLpTqygyJnvXkaR3M-cZ-pxdOMS3U87RMPb4k3GpEVwHfP9U0lybhGKlInEYCdtE as expired']
    counterexamples: ['AAAA record for ns1:53']

  - id: google-chat-webhook
    description: Key and token of a Google Chat incoming webhook.
    secret: webhook
    pattern: 'chat\.googleapis\.com/v1/spaces/[A-Za-z0-9_-]+/messages\?key=([A-Za-z0-9_-]{20,}(?:&|&amp;|\\u0026)token=[A-Za-z0-9_%=-]{20,})'
    reference: https://developers.google.com/workspace/chat/quickstart/webhooks
    examples: ['posting to https://chat.googleapis.com/v1/spaces/AAAAtuuZR2v/messages?key=AIzaSyNuUT5yrBNaCzmvPar483LRIsOPVi93y0a&token=brsQop-ZKjtWGCLJeF4s0ANLdvW3-9V9lp4VYfipUce%3D failed']
    counterexamples: ['https://chat.googleapis.com/v1/spaces/AAAAk3Vd9xQ/messages?pageSize=100']
