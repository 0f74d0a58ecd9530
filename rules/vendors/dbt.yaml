name: dbt
rules:
  - id: dbt-token
    description: Service or personal access token.
    secret: token
    pattern: 'dbt[cu]_[A-Za-z0-9_-]{8}[a-z0-9_-]{0,20}[A-Z][A-Za-z0-9_-]{13,}'
    reference: https://docs.getdbt.com/docs/dbt-cloud-apis/authentication
    examples:
      - 'rejected dbtc_RjEq5uwkEHIiKM1d-CAPPWJfo8fHGEvNpmZt4yTlstXrsrlI46 as expired'
      - 'rejected dbtu_UQMVW6xAH3fuRdbUs810M8MWgH_zscBoaWR6iHsP9-vHJWWsq3 as expired'
    counterexamples: ['dbtc_production_job_notification_settings_for_the_team']
