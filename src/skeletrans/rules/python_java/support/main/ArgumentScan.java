package support;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** One pass of an ArgumentParser over a command line. */
final class ArgumentScan {
    private final ArgumentParser parser;
    private final ArrayDeque<String> words;
    private final ArrayDeque<CommandOption> positionals = new ArrayDeque<>();
    private final Set<CommandOption> given = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Map<String, Object> values = new LinkedHashMap<>();
    private final List<String> unknown = new ArrayList<>();
    private boolean optionsEnded;
    private boolean hasCommand;

    ArgumentScan(ArgumentParser parser, Iterable<String> words) {
        this.parser = parser;
        this.words = new ArrayDeque<>(Lists.copyOf(words));
        parser.options.stream().filter(CommandOption::isPositional).forEach(positionals::add);
    }

    Pair<ParsedArguments, List<String>> run() {
        for (CommandOption option : parser.options) {
            if (!ArgumentParser.SUPPRESS.equals(option.initialValue()) && !option.action().equals("version")) {
                values.putIfAbsent(option.destination(), option.initialValue());
            }
        }
        if (parser.commandSettings != null && parser.commandSettings.get("dest") instanceof String name) {
            values.put(name, null);
        }
        values.putAll(parser.defaults);
        while (!words.isEmpty()) {
            if (isOption(words.getFirst())) {
                readOption(words.removeFirst());
            } else {
                readPositionals();
            }
        }
        finish();
        return Pair.of(new ParsedArguments(values), unknown);
    }

    private boolean isOption(String word) {
        return !optionsEnded && word.matches("(?s)-(?!\\d*\\.?\\d+$)[^ =]+(=.*)?");
    }

    private List<String> takeValues(int most) {
        List<String> taken = new ArrayList<>();
        while (taken.size() < most && !words.isEmpty() && !isOption(words.getFirst())) {
            taken.add(words.removeFirst());
        }
        return taken;
    }

    private void readOption(String word) {
        String[] sides = word.split("=", 2);
        CommandOption option = find(sides[0]);
        if (word.equals("--")) {
            optionsEnded = true;
        } else if (option != null) {
            if (sides.length == 2 && option.most() == 0) {
                throw option.problem("ignored explicit argument " + Reprs.quote(sides[1]));
            }
            apply(option, sides.length == 2 ? List.of(sides[1]) : takeValues(option.most()));
        } else if (word.startsWith("--") || (option = find(word.substring(0, 2))) == null) {
            unknown.add(word);
        } else if (option.most() > 0) {
            apply(option, List.of(word.substring(2)));
        } else {
            apply(option, List.of());
            words.addFirst("-" + word.substring(2));
        }
    }

    /** A long option may be shortened. */
    private CommandOption find(String name) {
        List<CommandOption> exact = parser.options.stream().filter(option -> option.names().contains(name)).toList();
        List<CommandOption> found = !exact.isEmpty() || !name.matches("--.+") ? exact : parser.options.stream()
                .filter(option -> option.names().stream().anyMatch(full -> full.startsWith(name)))
                .toList();
        if (found.size() > 1) {
            throw new ArgumentError("ambiguous option: " + name);
        }
        return found.isEmpty() ? null : found.get(0);
    }

    /** Shares a run of words among as many positionals as it can satisfy, the earlier ones taking the most. */
    private void readPositionals() {
        int available = (int) words.stream().takeWhile(word -> !isOption(word)).count();
        available -= parser.commands.isEmpty() || positionals.isEmpty() ? 0 : 1;
        List<CommandOption> filled = new ArrayList<>();
        while (!positionals.isEmpty() && positionals.getFirst().least() <= available) {
            available -= positionals.getFirst().least();
            filled.add(positionals.removeFirst());
        }
        for (CommandOption option : filled) {
            int spare = Math.min(option.most() - option.least(), available);
            available -= spare;
            optionsEnded |= option.count().equals("...");
            List<String> taken = takeValues(option.count().equals("...") ? words.size() : option.least() + spare);
            if (!taken.isEmpty()) {
                apply(option, taken);
            }
        }
        if (!parser.commands.isEmpty() && !words.isEmpty() && !isOption(words.getFirst())) {
            readCommand(words.removeFirst());
        } else if (filled.isEmpty()) {
            unknown.addAll(takeValues(Integer.MAX_VALUE));
        }
    }

    private void readCommand(String name) {
        if (!parser.commands.containsKey(name)) {
            throw new ArgumentError("invalid choice: " + Reprs.quote(name)
                    + Reprs.items(" (choose from ", parser.commands.keySet(), ")"));
        } else if (parser.commandSettings.get("dest") instanceof String destination) {
            values.put(destination, name);
        }
        Pair<ParsedArguments, List<String>> parsed = parser.commands.get(name).parseKnown(words);
        values.putAll(parsed.first().values());
        unknown.addAll(parsed.second());
        words.clear();
        hasCommand = true;
    }

    private void apply(CommandOption option, List<String> taken) {
        if (option.action().matches("help|version")) {
            String version = option.settings().get("version") + "\n";
            Console.out.write(
                    option.action().equals("help") ? parser.help() : version.replace("%(prog)s", parser.program()));
            throw new SystemExit(0L);
        }
        values.put(option.destination(), option.updated(values.get(option.destination()), taken));
        given.add(option);
    }

    private void finish() {
        List<String> missing = new ArrayList<>();
        for (CommandOption option : parser.options.stream().filter(each -> !given.contains(each)).toList()) {
            Object value = values.get(option.destination());
            if (option.isRequired()) {
                missing.add(option.title());
            } else if (value instanceof String text && text.equals(option.initialValue())) {
                values.put(option.destination(), option.type().apply(text));
            } else if (value == null && option.isPositional() && option.most() > 1) {
                values.put(option.destination(), new ArrayList<>());
            }
        }
        if (!hasCommand && parser.commandSettings != null && Values.truthy(parser.commandSettings.get("required"))) {
            missing.add(Objects.toString(parser.commandSettings.get("dest"), "command"));
        }
        if (!missing.isEmpty()) {
            throw new ArgumentError("the following arguments are required: " + String.join(", ", missing));
        }
        parser.groups.forEach(group -> group.check(given));
    }
}
