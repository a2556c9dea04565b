<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/shashki">
    <file>analysis/analysis.css</file>
    <file preprocess="xml-stripblanks">analysis/shk-analysis-view.ui</file>
    <file preprocess="xml-stripblanks">analysis/shk-notes-dialog.ui</file>
    <file preprocess="xml-stripblanks">analysis/shk-remark-card.ui</file>
    <file preprocess="xml-stripblanks">analysis/shk-review-summary.ui</file>
    <file preprocess="xml-stripblanks">analysis/shk-review-view.ui</file>
    <file preprocess="xml-stripblanks">classroom/shk-job-bar.ui</file>
    <file preprocess="xml-stripblanks">classroom/shk-moment-dialog.ui</file>
    <file preprocess="xml-stripblanks">classroom/shk-puzzles-dialog.ui</file>
    <file preprocess="xml-stripblanks">classroom/shk-results-page.ui</file>
    <file preprocess="xml-stripblanks">classroom/shk-set-page.ui</file>
    <file preprocess="xml-stripblanks">classroom/shk-sets-page.ui</file>
    <file preprocess="xml-stripblanks">classroom/shk-solutions-page.ui</file>
    <file preprocess="xml-stripblanks">dialogs/shk-clock-group.ui</file>
    <file preprocess="xml-stripblanks">dialogs/shk-details-dialog.ui</file>
    <file preprocess="xml-stripblanks">dialogs/shk-form.ui</file>
    <file preprocess="xml-stripblanks">dialogs/shk-mend-dialog.ui</file>
    <file preprocess="xml-stripblanks">dialogs/shk-name-dialog.ui</file>
    <file preprocess="xml-stripblanks">dialogs/shk-new-game-dialog.ui</file>
    <file preprocess="xml-stripblanks">dialogs/shk-odds-group.ui</file>
    <file preprocess="xml-stripblanks">dialogs/shk-players-group.ui</file>
    <file preprocess="xml-stripblanks">dialogs/shk-preferences.ui</file>
    <file preprocess="xml-stripblanks">dialogs/shk-print-dialog.ui</file>
    <file preprocess="xml-stripblanks">dialogs/shk-start-group.ui</file>
    <file preprocess="xml-stripblanks">dialogs/shk-tablebase-group.ui</file>
    <file preprocess="xml-stripblanks">help/shk-rules-page.ui</file>
    <file>learn/learn.css</file>
    <file preprocess="xml-stripblanks">learn/shk-exercise-page.ui</file>
    <file preprocess="xml-stripblanks">learn/shk-failed-page.ui</file>
    <file preprocess="xml-stripblanks">learn/shk-learn-page.ui</file>
    <file preprocess="xml-stripblanks">learn/shk-link-card.ui</file>
    <file preprocess="xml-stripblanks">learn/shk-practice-group.ui</file>
    <file preprocess="xml-stripblanks">learn/shk-progress-page.ui</file>
    <file preprocess="xml-stripblanks">learn/shk-puzzles-page.ui</file>
    <file preprocess="xml-stripblanks">learn/shk-streak-card.ui</file>
    <file>online/online.css</file>
    <file preprocess="xml-stripblanks">online/shk-host-group.ui</file>
    <file preprocess="xml-stripblanks">online/shk-invite-dialog.ui</file>
    <file preprocess="xml-stripblanks">online/shk-join-dialog.ui</file>
    <file>pages/play.css</file>
    <file preprocess="xml-stripblanks">pages/shk-file-page.ui</file>
    <file preprocess="xml-stripblanks">pages/shk-library-page.ui</file>
    <file preprocess="xml-stripblanks">pages/shk-page.ui</file>
    <file preprocess="xml-stripblanks">pages/shk-play-page.ui</file>
    <file preprocess="xml-stripblanks">pages/shk-position-page.ui</file>
    <file preprocess="xml-stripblanks">pages/shk-record-page.ui</file>
    <file>preparation/preparation.css</file>
    <file preprocess="xml-stripblanks">preparation/shk-collections-dialog.ui</file>
    <file preprocess="xml-stripblanks">preparation/shk-explorer.ui</file>
    <file preprocess="xml-stripblanks">preparation/shk-filter-bar.ui</file>
    <file preprocess="xml-stripblanks">preparation/shk-filter-dialog.ui</file>
    <file preprocess="xml-stripblanks">preparation/shk-player-page.ui</file>
    <file preprocess="xml-stripblanks">shk-already-open.ui</file>
    <file preprocess="xml-stripblanks">shk-menus.ui</file>
    <file preprocess="xml-stripblanks">shk-window.ui</file>
    <file>sounds/capture.ogg</file>
    <file>sounds/crown.ogg</file>
    <file>sounds/end.ogg</file>
    <file>sounds/move.ogg</file>
    <file>style.css</file>
    <file>widgets/ladder.css</file>
    <file preprocess="xml-stripblanks">widgets/shk-game-browser.ui</file>
    <file preprocess="xml-stripblanks">widgets/shk-game-row.ui</file>
    <file preprocess="xml-stripblanks">widgets/shk-player-card.ui</file>
    <file preprocess="xml-stripblanks">widgets/shk-rules-bar.ui</file>
    <file preprocess="xml-stripblanks">widgets/shk-status-card.ui</file>
    <file preprocess="xml-stripblanks">widgets/shk-step-buttons.ui</file>
    <file preprocess="xml-stripblanks">widgets/shk-theme-picker.ui</file>
  </gresource>
  <!-- GTK searches here anyway. Another path would have it read every icon theme a second time. -->
  <gresource prefix="/org/gtk/libgtk/icons/scalable">
    <file>actions/shk-analyze-symbolic.svg</file>
    <file>actions/shk-arrow-symbolic.svg</file>
    <file>actions/shk-candy-symbolic.svg</file>
    <file>actions/shk-comment-symbolic.svg</file>
    <file>actions/shk-daily-symbolic.svg</file>
    <file>actions/shk-endless-symbolic.svg</file>
    <file>actions/shk-explorer-symbolic.svg</file>
    <file>actions/shk-filter-symbolic.svg</file>
    <file>actions/shk-flip-symbolic.svg</file>
    <file>actions/shk-game-symbolic.svg</file>
    <file>actions/shk-hint-symbolic.svg</file>
    <file>actions/shk-invite-symbolic.svg</file>
    <file>actions/shk-leave-symbolic.svg</file>
    <file>actions/shk-lesson-symbolic.svg</file>
    <file>actions/shk-more-symbolic.svg</file>
    <file>actions/shk-moves-symbolic.svg</file>
    <file>actions/shk-promote-symbolic.svg</file>
    <file>actions/shk-puzzle-symbolic.svg</file>
    <file>actions/shk-redo-symbolic.svg</file>
    <file>actions/shk-review-symbolic.svg</file>
    <file>actions/shk-streak-symbolic.svg</file>
    <file>actions/shk-summary-symbolic.svg</file>
    <file>actions/shk-theme-symbolic.svg</file>
    <file>actions/shk-undo-symbolic.svg</file>
  </gresource>
</gresources>
