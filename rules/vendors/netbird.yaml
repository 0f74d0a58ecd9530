name: netbird
rules:
  - id: netbird-personal-token
    description: Personal access token.
    secret: token
    pattern: 'nbp_[A-Za-z0-9]{36,}'
    reference: https://github.com/netbirdio/netbird/blob/main/management/server/types/personal_access_token.go
    examples: ['rejected nbp_bIeO48kDYrot4PyPYv6O4Vm8bTCvAFP1U0AR as expired']
    counterexamples: ['nbp_exchange_rate']
