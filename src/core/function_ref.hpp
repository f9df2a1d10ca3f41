// Refers to a lambda that outlives it. Unlike std::function it never allocates, so frames can use
// it.
#pragma once

#include <type_traits>

namespace mirrorball {

template <typename Signature>
class FunctionRef;

template <typename Return, typename... Arguments>
class FunctionRef<Return(Arguments...)> {
 public:
  FunctionRef() = default;

  template <typename Function>
    requires(!std::is_same_v<Function, FunctionRef>)
  FunctionRef(const Function& function)
      : function_(&function), call_([](const void* it, Arguments... arguments) -> Return {
          return (*static_cast<const Function*>(it))(arguments...);
        }) {}

  Return operator()(Arguments... arguments) const { return call_(function_, arguments...); }
  explicit operator bool() const { return call_ != nullptr; }

 private:
  const void* function_ = nullptr;
  Return (*call_)(const void*, Arguments...) = nullptr;
};

}  // namespace mirrorball
