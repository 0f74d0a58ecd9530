name: teams
rules:
  - id: teams-webhook
    description: Path of a Microsoft Teams incoming webhook.
    secret: webhook
    pattern: '(?:webhook\.office\.com|outlook\.office(?:365)?\.com)/webhook(?:b2)?/([A-Za-z0-9@-]{36,}/[A-Za-z0-9]+/[A-Za-z0-9/_-]{32,})'
    reference: https://github.com/MicrosoftDocs/msteams-docs/blob/main/msteams-platform/webhooks-and-connectors/how-to/add-incoming-webhook.md
    examples:
      - 'posting to https://contoso.webhook.office.com/webhookb2/61902e0a-ad39-4724-989c-25a998d09dd4@45e907fd-618a-4eed-8811-1486e7e84697/IncomingWebhook/11ebf9ef8a2dac8e323e0256e72e8b14/d933b026-f775-4611-b4e9-d9ad6be733ea/V2zsxsvmRzra8lhn8UGYd7meAwvEN9VobalJdFTfSXJve0 failed'
      - 'posting to https://outlook.office.com/webhook/8ffc03e8-c35f-4339-9a1d-e8ee3b9210bb@a40a0563-19fd-4e38-8d69-278f95cfe569/IncomingWebhook/11a64770149cf6dc56d267fc14bfc226/63476619-5a55-4964-9fb1-f29087de4cb7 failed'
    counterexamples: ['https://contoso.webhook.office.com/webhookb2/${var.teams_path}']
