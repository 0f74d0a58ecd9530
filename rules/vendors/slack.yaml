name: slack
rules:
  - id: slack-token
    description: Bot, user, workspace, browser or legacy token.
    secret: token
    pattern: 'xox[abcoprs]-[0-9]+-[A-Za-z0-9-]{16,}'
    reference: https://docs.slack.dev/authentication/tokens
    examples:
      - 'rejected xoxb-847019646429-1903812581628-J4BdZatgnA3RkuRgOgZ9561g as expired'
      - 'rejected xoxp-496092686514-782908694898-0450846534539-e1264246df179053e072dff6f6a429df as expired'
    counterexamples: ['xoxb-your-bot-token-goes-here']

  - id: slack-app-token
    description: App-level token.
    secret: token
    pattern: 'xapp-[0-9]-[A-Z0-9]{9,}-[0-9]+-[A-Za-z0-9]{32,}'
    reference: https://docs.slack.dev/authentication/tokens
    examples: ['rejected xapp-1-A056S3WYPJF-3737258859899-aaddb6c2d3187c7786eb45b8b346def245996181c12e1e2aee60a5a11be666dc as expired']
    counterexamples: ['xapp-1-deployment-canary']

  - id: slack-workflow-token
    description: Workflow token.
    secret: token
    pattern: 'xwfp-[0-9]+-[A-Za-z0-9-]{16,}'
    reference: https://docs.slack.dev/authentication/tokens
    examples: ['rejected xwfp-2882468823274-4231626842164-ee871574fb4438af0c8ed6b65e37aa7b as expired']
    counterexamples: ['xwfp-workflow-token']

  - id: slack-session-cookie
    description: Session cookie of the web client.
    secret: token
    pattern: 'xoxd-[A-Za-z0-9+/%]{40,}={0,2}'
    reference: https://docs.slack.dev/authentication/tokens
    examples: ['rejected xoxd-BXRuXLwY1NPFnJRSLXRRkK7cpFCBewBNc9iQYNIy%2FUhtWTiRNzfffmW5jMhTI97H0UNI3Nn%3D as expired']
    counterexamples: ['xoxd-cookie-value']

  - id: slack-rotating-token
    description: Expiring access token or its refresh token.
    secret: token
    pattern: 'xoxe(?:\.xox[bp])?-[0-9]-[A-Za-z0-9_-]{40,}'
    reference: https://docs.slack.dev/authentication/using-token-rotation
    examples:
      - 'rejected xoxe.xoxb-1-jIlXorhUmzdepGiLAp7owQsoIekA0TnT1PP71nugzogtbG4PW0OYJSZRdwKNcpNMObUtrbGfmae767AV7N6wSVS0zupHA9npccUsvKuX8QewRc1auZzTB1DP as expired'
      - 'rejected xoxe-1-iFSw9cJehQy2yj73IKn1gqm0g25cVmXxo3dbUdFj6CYPAkdPRAoZBRto3NaDWqEU7I9gemqIGjU5Pdz5TmBvFtom3sCBcJCJPuruyFzJO4bgkqzV5dovyz97 as expired'
    counterexamples: ['xoxe-1-refresh-token']

  - id: slack-webhook
    description: Path of an incoming webhook, workflow, trigger or response URL.
    secret: webhook
    pattern: 'hooks\.slack(?:-gov)?\.com/(?:services|workflows|triggers|commands|actions)/([A-Z0-9]+(?:/[A-Za-z0-9]+){1,2}/[A-Za-z0-9]{16,})'
    reference: https://api.slack.com/messaging/webhooks
    examples:
      - 'posting to https://hooks.slack.com/services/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 failed'
      - 'posting to https://hooks.slack.com/triggers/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 failed'
      - 'posting to https://hooks.slack.com/workflows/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 failed'
    counterexamples: ['https://hooks.slack.com/services/${var.slack_path}']
