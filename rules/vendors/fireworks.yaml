name: fireworks
rules:
  - id: fireworks-api-key
    description: API key.
    secret: key
    confidence: guess
    pattern: 'fw_[1-9A-HJ-NP-Za-km-z]{22,}'
    reference: https://docs.fireworks.ai/
    examples: ['rejected fw_s3KZaXnsCGuGce6SP7fLWuMN as expired']
    counterexamples: ['google_compute_firewall.fw_allow_internal_traffic']
