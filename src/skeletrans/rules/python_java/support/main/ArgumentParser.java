package support;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;

/** Describes a command line as Python's argparse does. Settings have Python's names. */
public final class ArgumentParser {
    public static final String SUPPRESS = "==SUPPRESS==";

    final Map<String, ?> settings;
    final List<CommandOption> options = new ArrayList<>();
    final List<OptionGroup> groups = new ArrayList<>();
    final Map<String, Object> defaults = new LinkedHashMap<>();
    final Map<String, ArgumentParser> commands = new LinkedHashMap<>();
    Map<String, ?> commandSettings;

    public ArgumentParser(Map<String, ?> settings) {
        if (!Set.of("prog", "usage", "description", "epilog", "add_help", "help", "formatter_class")
                .containsAll(settings.keySet())) {
            throw new NotTranslated("an ArgumentParser with the settings " + settings.keySet());
        }
        this.settings = settings;
        if (!Boolean.FALSE.equals(settings.get("add_help"))) {
            add(Map.of("action", "help", "default", SUPPRESS, "help", "show this help message and exit"), "-h",
                    "--help");
        }
    }

    public void add(Map<String, ?> settings, String... names) {
        add(word -> word, settings, names);
    }

    /** `type` turns each word into a value. */
    public void add(Function<String, ?> type, Map<String, ?> settings, String... names) {
        options.add(new CommandOption(List.of(names), type, settings));
    }

    public OptionGroup addGroup(boolean exclusive, boolean required) {
        groups.add(new OptionGroup(this, exclusive, required, new ArrayList<>()));
        return Lists.get(groups, -1);
    }

    public void setDefaults(Map<String, ?> values) {
        defaults.putAll(values);
    }

    /** The word after the positional arguments then names a command, which parses the rest. */
    public ArgumentParser withCommands(Map<String, ?> settings) {
        commandSettings = settings;
        return this;
    }

    public ArgumentParser addCommand(String name, Map<String, ?> settings) {
        commands.put(
                name, new ArgumentParser(Maps.<String, Object>merge(Map.of("prog", program() + " " + name), settings)));
        return commands.get(name);
    }

    public String program() {
        return Objects.toString(settings.get("prog"), PathNames.basename(Console.arguments.get(0)));
    }

    /** Null means the program's own arguments. */
    public ParsedArguments parse(Iterable<String> words) {
        Pair<ParsedArguments, List<String>> parsed = parseKnown(words);
        if (!parsed.second().isEmpty()) {
            error("unrecognized arguments: " + String.join(" ", parsed.second()));
        }
        return parsed.first();
    }

    /** For a call that spreads its arguments, of which there is at most one. */
    public ParsedArguments parseFirstOf(Iterable<?> arguments) {
        Iterator<?> given = arguments.iterator();
        return parse(given.hasNext() ? Values.<Iterable<String>>cast(given.next()) : null);
    }

    /** With the words that it did not know. */
    public Pair<ParsedArguments, List<String>> parseKnown(Iterable<String> words) {
        try {
            return new ArgumentScan(this, words == null ? Lists.slice(Console.arguments, 1, null) : words).run();
        } catch (ArgumentError invalid) {
            error(invalid.getMessage());
            throw invalid;
        }
    }

    public String usage() {
        return new ArgumentHelp(this).usage();
    }

    public String help() {
        return new ArgumentHelp(this).text();
    }

    public void error(String message) {
        exit(2, usage() + program() + ": error: " + message + "\n");
    }

    public void exit(long status, String message) {
        Console.err.write(Objects.toString(message, ""));
        throw new SystemExit(status);
    }
}
