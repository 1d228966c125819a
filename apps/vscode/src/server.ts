import { listen } from "@lanewise/language-server/node";

listen(process.stdin, process.stdout);
