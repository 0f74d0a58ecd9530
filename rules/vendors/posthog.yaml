name: posthog
rules:
  - id: posthog-key
    description: Personal or secret API key, or OAuth token.
    secret: key
    pattern: 'ph[xsar]_[A-Za-z0-9]{40,}'
    reference: https://github.com/PostHog/posthog/blob/master/posthog/models/utils.py
    examples:
      - 'rejected phx_MrAnwYtrFnWciWyXYfciFdBNsX8WD1SAdF7awzzLo8DwUXuf as expired'
      - 'rejected phs_KjKSUd4fT8jrsor5Z7v3rXRxwkZBfo7c1EzgoHvhRFb5NJ6F as expired'
    counterexamples: ['public project key phc_SuJW37uUXkifGdpY67esgidZLiXidmV9qa1YLjwLC7g']
