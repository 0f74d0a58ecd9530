name: flutterwave
rules:
  - id: flutterwave-secret-key
    description: Secret key.
    secret: key
    pattern: 'FLWSECK(?:_TEST)?-[A-Za-z0-9]{32}[A-Za-z0-9-]*-X'
    reference: https://developer.flutterwave.com/docs/authentication
    examples:
      - 'rejected FLWSECK-ba6f1ab89e37ab84bb2fe2e6a2efe922-X as expired'
      - 'rejected FLWSECK_TEST-85d0d25c7e8ee47c0139a6138af3065f-X as expired'
    counterexamples: ['FLWPUBK-9025dd811bd260d02f459db38030b961-X']
