title: Hull & Helm
author: ""
copyright: ""
only_build_toc_files: true
exclude_patterns: [shelf]

# The book's extension runs the cells, with the same code that runs them in the browser.
execute:
  execute_notebooks: "off"

# Only what JupyterLab also understands.
parse:
  myst_enable_extensions: [linkify, strikethrough]

latex:
  use_jupyterbook_latex: false

sphinx:
  recursive_update: true
  config:
    project: Hull & Helm
    language: en
    extensions:
      - myst_nb
      - jupyter_book
      - sphinx_comments  # unused, but Jupyter Book always configures it
      - sphinx_external_toc
      - sphinx_book_theme
      - vehicles_kernel.site.extension
    myst_heading_anchors: 6
    myst_heading_slug_func: vehicles_kernel.site.extension.heading_anchor
    nb_ipywidgets_js: {}
    html_copy_source: false
    html_use_index: false
    html_context:
      subtitle: Vehicle combat for 5e and d20
      default_mode: auto
    html_theme_options:
      navbar_persistent: []
      footer_content_items: [extra-footer.html]
      search_bar_text: Search the rules
      use_download_button: false
      use_fullscreen_button: false
