// Runs all the tests of the page, in one browser.
import "./use_matrix.mjs";
import "./use_screens.mjs";
import "./use_search.mjs";
import "./use_tabs.mjs";
