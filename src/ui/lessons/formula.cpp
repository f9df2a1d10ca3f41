#include "ui/lessons/formula.hpp"

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace mirrorball::ui {
namespace {

using Kind = FormulaPart::Kind;

constexpr int kMaxDepth = 32;

/// "name=sign" entries, each between spaces.
constexpr std::string_view kLetters =
    " alpha=α beta=β gamma=γ delta=δ epsilon=ε varepsilon=ε zeta=ζ eta=η theta=θ iota=ι"
    " kappa=κ lambda=λ mu=μ nu=ν xi=ξ pi=π rho=ρ sigma=σ tau=τ upsilon=υ phi=φ varphi=φ chi=χ"
    " psi=ψ omega=ω ";
constexpr std::string_view kNames =
    " Gamma=Γ Theta=Θ Lambda=Λ Pi=Π Phi=Φ Psi=Ψ cdots=··· lim=lim Delta=Δ Sigma=Σ Omega=Ω infty=∞ "
    "partial=∂ degree=° ldots=… dots=… %=% sin=sin cos=cos tan=tan"
    " arcsin=arcsin arccos=arccos arctan=arctan exp=exp log=log ln=ln min=min max=max ";
constexpr std::string_view kOperators =
    " cdot=· times=× pm=± le=≤ leq=≤ ge=≥ geq=≥ ne=≠ neq=≠ approx=≈ to=→ rightarrow=→ int=∫ sum=∑"
    " {={ }=} lvert=| rvert=| mid=| leftarrow=← ";

std::string_view signFor(std::string_view table, const std::string& command) {
  const std::size_t entry = table.find(" " + command + "=");
  if (entry == std::string_view::npos) return {};
  const std::string_view rest = table.substr(entry + command.size() + 2);
  return rest.substr(0, rest.find(' '));
}

bool isLetter(char letter) { return std::isalpha(static_cast<unsigned char>(letter)) != 0; }
bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }

FormulaPart leaf(Kind kind, std::string_view text) { return {kind, std::string(text)}; }

/// Reads by recursive descent. After the first fault it has no input left, so every loop ends.
class FormulaReader {
 public:
  explicit FormulaReader(std::string_view tex) : rest_(tex) {}

  std::optional<FormulaPart> whole() {
    FormulaPart formula = row();
    if (!rest_.empty() || hasFailed_) return std::nullopt;
    return formula;
  }

 private:
  FormulaPart row() {
    FormulaPart node = leaf(Kind::Row, "");
    while (peek() != '}' && !rest_.empty()) node.children.push_back(scripted());
    return node;
  }

  FormulaPart scripted() {
    FormulaPart base = atom(false);
    std::optional<FormulaPart> below;
    std::optional<FormulaPart> above;
    while (peek() == '_' || peek() == '^') {
      std::optional<FormulaPart>& script = take(1) == "_" ? below : above;
      if (script) return fail();
      script = atom(true);
    }
    if (!below && !above) return base;
    const Kind single = below ? Kind::Subscript : Kind::Superscript;
    FormulaPart node = leaf(below && above ? Kind::Scripts : single, "");
    node.children.push_back(std::move(base));
    if (below) node.children.push_back(std::move(*below));
    if (above) node.children.push_back(std::move(*above));
    return node;
  }

  /// As an argument, a number gives one digit only: \frac12 is a half.
  FormulaPart atom(bool isArgument) {
    const char first = peek();
    if (rest_.empty() || first == '}' || first == '_' || first == '^' || first == '&') {
      return fail();
    }
    if (first == '{' || first == '\\') {
      if (++depth_ > kMaxDepth) return fail();
      take(1);
      FormulaPart node = first == '{' ? group() : command();
      --depth_;
      return node;
    }
    if (isDigit(first)) {
      return leaf(Kind::Number, take(isArgument ? 1 : rest_.find_first_not_of("0123456789.")));
    }
    if (isLetter(first)) return leaf(Kind::Variable, take(1));
    std::size_t bytes = 1;
    while (bytes < rest_.size() && (static_cast<unsigned char>(rest_[bytes]) & 0xC0U) == 0x80U) {
      ++bytes;
    }
    const std::string_view sign = take(bytes);
    if (first == '\'') return leaf(Kind::Name, "′");
    return leaf(bytes > 1 ? Kind::Name : Kind::Operator, first == '-' ? "−" : sign);
  }

  FormulaPart group() {
    FormulaPart node = row();
    if (take(1) != "}") return fail();
    return node;
  }

  FormulaPart command() {
    const auto letters = std::find_if_not(rest_.begin(), rest_.end(), isLetter) - rest_.begin();
    const std::string name(take(std::max<std::size_t>(letters, 1)));
    if (name == "left" || name == "right") return atom(true);
    if (name == "!") return leaf(Kind::Space, "");
    if (name == "," || name == ";" || name == " ") return leaf(Kind::Space, " ");
    if (name == "quad" || name == "qquad") return leaf(Kind::Space, "    ");
    if (name == "sqrt" && peek() == '[') return fail();
    const bool isFraction = name == "frac" || name == "tfrac" || name == "dfrac";
    if (isFraction || name == "sqrt") {
      FormulaPart node = leaf(isFraction ? Kind::Fraction : Kind::Root, "");
      node.children.push_back(atom(true));
      if (isFraction) node.children.push_back(atom(true));
      return node;
    }
    if (name == "text" || name == "mathrm" || name == "operatorname" || name == "mathbf") {
      if (peek() != '{' || !rest_.contains('}')) {
        return fail();
      }
      const std::string_view braced = take(rest_.find('}') + 1);
      if (braced.find_first_of("\\_^{", 1) < braced.size()) return fail();
      return leaf(name == "mathbf" ? Kind::Bold : Kind::Name, braced.substr(1, braced.size() - 2));
    }
    for (const auto& [table, kind] :
         {std::pair{kLetters, Kind::Variable}, std::pair{kNames, Kind::Name},
          std::pair{kOperators, Kind::Operator}}) {
      if (const std::string_view sign = signFor(table, name); !sign.empty())
        return leaf(kind, sign);
    }
    return fail();
  }

  /// Skips white space.
  char peek() {
    take(rest_.find_first_not_of(" \t\n"));
    return rest_.empty() ? '\0' : rest_.front();
  }

  std::string_view take(std::size_t bytes) {
    const std::string_view taken = rest_.substr(0, bytes);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  FormulaPart fail() {
    hasFailed_ = true;
    rest_ = {};
    return {};
  }

  std::string_view rest_;
  bool hasFailed_ = false;
  int depth_ = 0;
};

}  // namespace

std::optional<FormulaPart> parseFormula(std::string_view tex) { return FormulaReader(tex).whole(); }

}  // namespace mirrorball::ui
