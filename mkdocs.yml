site_name: jalkapallo
site_description: Write, test, balance, print and replay cards for a Finnish football card game.
use_directory_urls: false
exclude_docs: |
  hooks/
hooks:
  - docs/hooks/gallery.py
  - docs/hooks/reference.py
theme:
  name: readthedocs
  highlightjs: false
  navigation_depth: 2
extra_css: [style.css]
validation:
  anchors: warn
  omitted_files: warn
markdown_extensions:
  - mkdocs-click
  - pymdownx.superfences
  - pymdownx.highlight: {noclasses: true, pygments_style: vs}
  - toc: {permalink: true}
plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          options:
            heading_level: 3
            show_root_heading: true
            show_root_full_path: false
            show_source: false
            show_bases: false
            show_labels: false
            members_order: source
            merge_init_into_class: true
            separate_signature: true
            docstring_section_style: list
            filters: ["!^_"]
nav:
  - index.md
  - tutorial.md
  - upgrading.md
  - The game:
      - rules.md
      - saannot.md
      - core-set.md
      - gallery.md
  - Card text:
      - scripts.md
      - phrase-book.md
      - mechanics.md
  - How to:
      - studio.md
      - spreadsheets.md
      - scenarios.md
      - search.md
      - decks.md
      - league.md
      - site.md
      - simulation.md
      - balancing.md
      - printing.md
      - logs.md
      - watching.md
      - playing.md
      - hosting.md
      - analysis.md
      - bots.md
      - agents.md
      - repository.md
  - Reference:
      - short-form.md
      - files.md
      - commands.md
      - api.md
      - problems.md
  - Background:
      - method.md
      - performance.md
      - architecture.md
