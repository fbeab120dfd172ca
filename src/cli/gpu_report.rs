//! What `flowvane devices` says of one GPU, in words and as JSON.

use serde_json::json;

use crate::engine::{GpuReport, TIMED_SIZE};

pub(super) fn lines(gpu: &GpuReport) -> Vec<String> {
    let mut facts = Vec::new();
    facts.extend(gpu.problem.iter().map(|problem| format!("cannot be used, as {problem}")));
    facts.extend(gpu.untried_reason.map(|reason| format!("is not tried, as {reason}")));
    facts.extend(gpu.times.map(|it| {
        format!(
            "takes {:.2} ms for a pair of {TIMED_SIZE}, and the CPU {:.2} ms",
            it.gpu_ms, it.cpu_ms
        )
    }));
    for check in &gpu.checks {
        facts.push(format!("was checked as {}", check.identity));
        match &check.outcome {
            Ok(verdicts) => {
                let agreeing = verdicts.values().filter(|fault| fault.is_none()).count();
                facts
                    .push(format!("  {agreeing} of {} kernels agree with the CPU", verdicts.len()));
                let faults =
                    verdicts.iter().filter_map(|(kernel, fault)| Some((kernel, fault.as_ref()?)));
                facts.extend(faults.map(|(kernel, fault)| format!("  {kernel}: {fault}")));
            }
            Err(reason) => facts.push(format!("  the check has stopped, as {reason}")),
        }
    }
    let facts = facts.into_iter().map(|fact| format!("    {fact}"));
    [format!("  {}", gpu.name)].into_iter().chain(facts).collect()
}

pub(super) fn json(gpu: &GpuReport) -> serde_json::Value {
    let checks = gpu.checks.iter().map(|check| {
        json!({
            "driver": check.identity,
            "problem": check.outcome.as_ref().err(),
            "kernels": check.outcome.as_ref().ok(),
        })
    });
    json!({
        "name": gpu.name,
        "problem": gpu.problem,
        "untried": gpu.untried_reason,
        "gpu_ms": gpu.times.map(|times| times.gpu_ms),
        "cpu_ms": gpu.times.map(|times| times.cpu_ms),
        "checks": Vec::from_iter(checks),
    })
}
