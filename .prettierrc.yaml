# For templates, CSS and JavaScript: `make format` applies it, and `make lint` checks it.
# Prettier may break a line just inside a block element. Where CSS shows line breaks, write {{- text -}}.
printWidth: 120
plugins:
  - ./.venv/node/node_modules/prettier-plugin-jinja-template/lib/index.js
overrides:
  - files: "*.html.j2"
    options:
      parser: jinja-template
