printWidth: 120
plugins:
  - ./.venv/node/node_modules/prettier-plugin-jinja-template/lib/index.js
overrides:
  - files: "*.html.j2"
    options:
      parser: jinja-template
