# Each script comes after those that it imports.
set(scripts data.js address.js situation.js answers.js dom.js titles.js search.js panel.js
            explanation.js partners.js controls.js grid.js matrix.js pairs.js events.js graph.js
            prefabs.js masks.js main.js)
list(TRANSFORM scripts PREPEND page/)
layerc_embed(report_scripts ${scripts})
layerc_embed(report_style page/page.css)
layerc_embed(report_html page/page.html)

target_sources(layerc_core PRIVATE data.c groups.c page.c parts.c pools.c records.c rulings.c)
