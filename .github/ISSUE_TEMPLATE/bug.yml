name: Bug report
description: Something went wrong in Foundry or on the practice table.
labels: [bug]
body:
  - type: textarea
    id: happened
    attributes:
      label: What happened
      description: What you clicked, what you expected, and what you saw instead.
    validations:
      required: true
  - type: textarea
    id: self-test
    attributes:
      label: The self-test's report
      description: As GM, open Configure Settings, then Unisystem, then Run the self-test, and copy the report. It lists versions, your browser and active modules, and nothing from your world. If it will not start, say so and give your Foundry version.
      render: text
    validations:
      required: true
  - type: textarea
    id: console
    attributes:
      label: Errors in the console
      description: Press F12, and copy any red lines.
      render: text
