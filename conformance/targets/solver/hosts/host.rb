# Runs in the user's Ruby: loads FILE, and calls its function once for each line of input.
require "json"

module GridassayHost
  module_function

  # The value as JSON can hold it. What is no number, text or grid becomes words, and so a wrong answer.
  def plain(value, longest, depth = 0)
    case value
    when nil, true, false, Integer then value
    when Float then value.finite? ? value : value.to_s
    when String then value.dup.force_encoding("UTF-8").scrub
    when Array, Enumerator
      depth > 3 ? "<Array>" : value.first(longest).map { |item| plain(item, longest, depth + 1) }
    when Numeric, Symbol then value.to_s
    else "<#{value.class}>"
    end
  end

  def describe(error, path)
    frames = (error.backtrace || []).select { |frame| frame.start_with?(path) }.first(4)
    plain(["#{error.class}: #{error.message.gsub(/:0x\h+/, "")}", *frames].join("\n  from "), 0)
  end

  # All that can be called at the top level, by name.
  def functions(scope)
    main = scope.receiver
    methods = Object.private_instance_methods(false) + Object.public_instance_methods(false)
    values = scope.local_variables.map { |name| [name, scope.local_variable_get(name)] } +
             (Object.constants - @constants).map { |name| [name, Object.const_get(name)] } +
             (global_variables - @globals).map { |name| [name, scope.eval(name.to_s)] }
    named = values.select { |_, value| value.is_a?(Proc) } + methods.map { |name| [name, main.method(name)] }
    named.map { |name, function| [name.to_s, function] }.to_h
  end

  def load_function(path, name)
    source = File.read(path, mode: "r:BOM|UTF-8")
    @constants, @globals = Object.constants, global_variables
    begin
      last = TOPLEVEL_BINDING.eval(source, path)
    rescue StandardError, SystemExit
      # A file that is a program too finds no input, but has defined its function by then.
      raise unless source.b.match?(/gets|STDIN|stdin|ARG[VF]|\$[<*]/)
    end
    own = functions(TOPLEVEL_BINDING).select { |_, function| function.source_location&.first == path }
    return own.fetch(name) { raise NameError, "the file defines no function named #{name}" } unless name.empty?
    return last if last.is_a?(Proc) && !own.value?(last)
    return own.values.first if own.size == 1
    raise NameError, "the file defines #{own.empty? ? "no function" : "#{own.keys.join(", ")}; choose one with FILE:NAME"}"
  end

  def serve(path, name, marker)
    # The function gets an empty stdin, so that it cannot swallow a request.
    requests, replies = STDIN.dup, STDOUT.dup
    STDIN.reopen(File::NULL)
    reply = lambda do |message|
      STDOUT.flush unless STDOUT.closed?
      replies.write(marker + JSON.generate(message) + "\n")
      replies.flush
    end
    begin
      solve = load_function(path, name)
    rescue StandardError, ScriptError => error
      return reply.call(error: describe(error, path))
    end
    reply.call({})
    requests.each_line("\n") do |line|
      value = JSON.parse(line).reduce(solve) { |function, arguments| function.call(*arguments) }
      reply.call(value: plain(value, 1000 + 4 * line.size))
    rescue StandardError, ScriptError, SystemStackError => error
      reply.call(error: describe(error, path))
    end
  end
end

GridassayHost.serve(*ARGV.shift(3))
