// Direct3D's compiler writes out every turn of a loop whose count it knows, which for a long loop
// takes seconds. It cannot know that this uniform is never set.
uniform int uZero;

int notUnrolled(int count) { return count + uZero; }
