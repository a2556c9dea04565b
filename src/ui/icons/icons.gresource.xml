<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/gtk/libgtk/icons/16x16/actions">
    <file>shk-flip-symbolic.symbolic.png</file>
    <file>shk-game-symbolic.symbolic.png</file>
    <file>shk-hint-symbolic.symbolic.png</file>
    <file>shk-invite-symbolic.symbolic.png</file>
    <file>shk-leave-symbolic.symbolic.png</file>
    <file>shk-lesson-symbolic.symbolic.png</file>
    <file>shk-more-symbolic.symbolic.png</file>
    <file>shk-moves-symbolic.symbolic.png</file>
    <file>shk-puzzle-symbolic.symbolic.png</file>
    <file>shk-redo-symbolic.symbolic.png</file>
    <file>shk-review-symbolic.symbolic.png</file>
    <file>shk-theme-symbolic.symbolic.png</file>
    <file>shk-undo-symbolic.symbolic.png</file>
  </gresource>
  <gresource prefix="/shashki/portraits">
    <file>bear.png</file>
    <file>cat.png</file>
    <file>chameleon.png</file>
    <file>chick.png</file>
    <file>fox.png</file>
    <file>hedgehog.png</file>
    <file>owl.png</file>
    <file>penguin.png</file>
    <file>rabbit.png</file>
  </gresource>
</gresources>
