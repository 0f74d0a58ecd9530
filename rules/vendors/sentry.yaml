name: sentry
rules:
  - id: sentry-token
    description: User, application, integration or service account token.
    secret: token
    pattern: 'sntry[uaim]_[0-9a-f]{64,}'
    reference: https://github.com/getsentry/sentry/blob/master/src/sentry/types/token.py
    examples:
      - 'rejected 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 as expired'
      - 'rejected sntryi_93c6c4171dd0179abc14850d9c8c3d6fd3cae93b40e070d679f944e94dd2e667 as expired'
    counterexamples: ['sntryu_token_name']

  - id: sentry-organization-token
    description: Organization token.
    secret: token
    pattern: 'sntrys_eyJ[A-Za-z0-9+/]{20,}={0,2}_[A-Za-z0-9+/]{43,}'
    reference: https://github.com/getsentry/sentry/blob/master/src/sentry/utils/security/orgauthtoken_token.py
    examples: ['rejected sntrys_eyJpYXQiOjRF6aNyx87RBzPAqYUzp18KKGOfOZtAGbMxLcB3FvxnQRN3skA4D1Lkl3qBMOr8KXavHw1a0DjSeBDuSN==_fI9C3NmlNJZpH5qzqKzPmE3R7QLDgRoX01J9n2RjuYi as expired']
    counterexamples: ['sntrys_organization_token']
