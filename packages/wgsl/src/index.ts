export * from "./emit.ts";
export { nativeForms, type NativeForm } from "./subgroups/forms.ts";
