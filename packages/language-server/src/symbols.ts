import { parse, type Span, type syntax } from "@lanewise/core";
import { SymbolKind, type DocumentSymbol } from "vscode-languageserver";
import type { Workspace } from "./workspace.ts";

/** The outline of a file. It needs only the syntax, so it survives most mistakes. */
export function documentSymbols(workspace: Workspace, uri: string, text: string): DocumentSymbol[] {
  const symbol = (
    name: syntax.Identifier,
    kind: SymbolKind,
    whole: Span,
    children: DocumentSymbol[] = [],
  ): DocumentSymbol => ({
    name: name.name,
    kind,
    range: workspace.rangeOf(whole),
    selectionRange: workspace.rangeOf(name.span),
    children,
  });
  const members = (nodes: syntax.ClassDeclaration["members"]) =>
    nodes.flatMap((node) => {
      if (node.kind === "error") return [];
      return symbol(
        node.name,
        node.kind === "property" ? SymbolKind.Field : SymbolKind.Method,
        node.span,
      );
    });
  return parse({ fileName: uri, text }).module.items.flatMap((item) => {
    switch (item.kind) {
      case "function":
        return symbol(item.name, SymbolKind.Function, item.span);
      case "class":
        return symbol(item.name, SymbolKind.Class, item.span, members(item.members));
      case "interface":
        return symbol(item.name, SymbolKind.Interface, item.span, members(item.members));
      case "alias":
        return symbol(
          item.name,
          SymbolKind.Struct,
          item.span,
          item.type.kind === "objectType" ? members(item.type.members) : [],
        );
      case "enum": {
        const children = item.members.map(({ name }) =>
          symbol(name, SymbolKind.EnumMember, name.span),
        );
        return symbol(item.name, SymbolKind.Enum, item.span, children);
      }
      case "variables": {
        const kind =
          item.keyword === "const" && !item.ambient ? SymbolKind.Constant : SymbolKind.Variable;
        return item.declarators.flatMap(({ pattern, span }) =>
          pattern.kind === "identifier" ? symbol(pattern, kind, span) : [],
        );
      }
      default:
        return [];
    }
  });
}
