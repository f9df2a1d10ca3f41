// Dear ImGui carries a font of its own for programs that load none, and has no switch to leave it
// out. The interface always loads its fonts, so the linker puts this in the place of
// ImFontAtlas::AddFontDefault, and the page is 10 KB smaller.

struct ImFont;

ImFont* noDefaultFont(void* atlas, const void* config) __asm__(
    "__wrap__ZN11ImFontAtlas14AddFontDefaultEPK12ImFontConfig");

ImFont* noDefaultFont(void* /*atlas*/, const void* /*config*/) { return nullptr; }
