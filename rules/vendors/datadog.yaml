name: datadog
rules:
  - id: datadog-token
    description: Personal or service access token.
    secret: token
    pattern: 'dd[ps]at_(?:[A-Za-z0-9]+_)?[A-Za-z0-9]{24,}[A-Za-z0-9_]*'
    reference: https://docs.datadoghq.com/account_management/personal-access-tokens
    examples:
      - 'rejected ddpat_4AgrEKSXVIzDOQW9si7apG_vEIYMWv8qrDHJRUulBnHvDNdeSAePsyTurXjNd as expired'
      - 'rejected ddsat_re4StMXbNaLsNiYUgeUIG9_2HamakPdOGr6bcECF606fePew5pnwrASwHbt8m as expired'
    counterexamples: ['ddpat_rotation_days']

  - id: datadog-application-key
    description: Application key in the prefixed form.
    secret: key
    pattern: 'ddapp_[A-Za-z0-9]{24,}[A-Za-z0-9_]*'
    reference: https://docs.datadoghq.com/account_management/personal-access-tokens
    examples: ['rejected ddapp_MQP3YgYFB77hUsoMfKaHzOdnFh4vWII2if as expired']
    counterexamples: ['var.ddapp_key_name']
