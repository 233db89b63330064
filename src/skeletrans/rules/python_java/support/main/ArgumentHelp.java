package support;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The usage and the help of an ArgumentParser, for a terminal of 80 columns. */
record ArgumentHelp(ArgumentParser parser) {
    private static final int WIDTH = 78;
    private static final int WIDEST_MARGIN = 24;

    String usage() {
        if (parser.settings.get("usage") instanceof String own) {
            return "usage: " + own.replace("%(prog)s", parser.program()) + "\n";
        }
        List<String> optional = shown(false).stream().map(this::usageOf).distinct().toList();
        List<String> positional = Lists.map(shown(true), ArgumentHelp::values);
        positional.addAll(parser.commands.isEmpty() ? List.of() : List.of(commandNames(), "..."));
        String start = "usage: " + parser.program();
        String oneLine = String.join(" ", Lists.concat(List.of(start), optional, positional));
        if (oneLine.length() <= WIDTH) {
            return oneLine + "\n";
        }
        String margin = " ".repeat(start.length());
        String rest = positional.isEmpty() ? "" : lines(optional.isEmpty() ? start : margin, margin, positional);
        return (optional.isEmpty() ? "" : lines(start, margin, optional)) + rest;
    }

    private String usageOf(CommandOption option) {
        OptionGroup choice = parser.groups.stream()
                .filter(group -> group.exclusive() && group.members().contains(option))
                .findFirst()
                .orElse(new OptionGroup(parser, true, option.isRequired(), List.of(option)));
        List<String> uses = Lists.map(choice.members(), each -> (each.names().get(0) + " " + values(each)).strip());
        return (!choice.required() ? "[%s]" : uses.size() > 1 ? "(%s)" : "%s").formatted(String.join(" | ", uses));
    }

    private static String lines(String start, String margin, List<String> parts) {
        List<String> lines = Lists.of(start);
        for (String part : parts) {
            String last = Lists.pop(lines);
            boolean fits = last.length() + 1 + part.length() <= WIDTH || last.length() == margin.length();
            lines.addAll(fits ? List.of(last + " " + part) : List.of(last, margin + " " + part));
        }
        return String.join("\n", lines) + "\n";
    }

    String text() {
        if (parser.settings.containsKey("formatter_class")
                || !parser.groups.stream().allMatch(OptionGroup::exclusive)) {
            throw new NotTranslated("help with groups of arguments, or with another formatter");
        }
        Map<String, String> positional = entries(shown(true));
        if (!parser.commands.isEmpty()) {
            positional.put(commandNames(), Objects.toString(parser.commandSettings.get("help"), ""));
            parser.commands.forEach((name, command) -> {
                if (command.settings.get("help") instanceof String help) {
                    positional.put("  " + name, help);
                }
            });
        }
        Map<String, String> optional = entries(shown(false));
        Set<String> uses = Maps.merge(positional, optional).keySet();
        int widest = uses.stream().mapToInt(use -> use.strip().length()).max().orElse(0);
        int margin = Math.min(widest + 4, WIDEST_MARGIN);
        return usage() + paragraph("description") + section("positional arguments", positional, margin)
                + section("options", optional, margin) + paragraph("epilog");
    }

    private List<CommandOption> shown(boolean positional) {
        return parser.options.stream()
                .filter(option -> option.isPositional() == positional)
                .filter(option -> !ArgumentParser.SUPPRESS.equals(option.settings().get("help")))
                .toList();
    }

    private String commandNames() {
        return "{" + String.join(",", parser.commands.keySet()) + "}";
    }

    private static String values(CommandOption option) {
        String name = option.valueName();
        return switch (option.count()) {
            case "?" -> "[" + name + "]";
            case "*" -> "[" + name + " ...]";
            case "+" -> name + " [" + name + " ...]";
            case "..." -> "...";
            default -> String.join(" ", Collections.nCopies(option.least(), name));
        };
    }

    private Map<String, String> entries(List<CommandOption> options) {
        Map<String, String> entries = new LinkedHashMap<>();
        for (CommandOption option : options) {
            String uses = String.join(", ", Lists.map(option.names(), name -> (name + " " + values(option)).strip()));
            String implied = option.action().equals("version") ? "show program's version number and exit" : "";
            String help = Objects.toString(option.settings().get("help"), implied)
                    .replace("%(default)s", Values.str(option.initialValue()))
                    .replace("%%", "%");
            entries.put(option.isPositional() ? option.valueName() : uses, help);
        }
        return entries;
    }

    private String paragraph(String setting) {
        return parser.settings.get(setting) instanceof String text
                ? "\n" + String.join("\n", wrapped(text, WIDTH)) + "\n"
                : "";
    }

    private List<String> wrapped(String text, int width) {
        return new TextWrapper(width).wrap(text.replace("%(prog)s", parser.program()).replaceAll("\\s+", " ").strip());
    }

    private String section(String title, Map<String, String> entries, int margin) {
        StringBuilder text = new StringBuilder(entries.isEmpty() ? "" : "\n" + title + ":\n");
        entries.forEach((use, help) -> {
            String newLine = "\n" + " ".repeat(margin);
            String gap = use.length() + 4 > margin ? newLine : " ".repeat(margin - use.length() - 2);
            text.append("  " + use + (help.isBlank() ? "" : gap + String.join(newLine, wrapped(help, WIDTH - margin)))
                    + "\n");
        });
        return text.toString();
    }
}
