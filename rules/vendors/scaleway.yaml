name: scaleway
rules:
  - id: scaleway-access-key
    description: Access key of an API key. Its secret half is a plain UUID.
    secret: access-key-id
    pattern: 'SCW[A-Z0-9]{17}\b'
    reference: https://github.com/scaleway/scaleway-sdk-go/blob/master/validation/is.go
    examples: ['rejected SCWYQ4IRSYQL0OIPLG9E as expired']
    counterexamples: ['SCW_DEFAULT_PROJECT_ID']
