// lanes: 32
// Generated from kernels/corners.slang. Do not edit it.
struct Values_std140_0
{
    @align(16) buffer_number_0 : u32,
    @align(4) unused_0 : u32,
};

struct PlaneShape_std140_0
{
    @align(16) origin_0 : i32,
    @align(4) width_0 : i32,
    @align(8) height_0 : i32,
    @align(4) pitch_0 : i32,
};

struct Plane_std140_0
{
    @align(16) values_0 : Values_std140_0,
    @align(16) shape_0 : PlaneShape_std140_0,
};

struct RWValues_std140_0
{
    @align(16) buffer_number_1 : u32,
    @align(4) unused_1 : u32,
};

struct RWRaster_std140_0
{
    @align(16) values_1 : RWValues_std140_0,
    @align(16) width_1 : i32,
    @align(4) height_1 : i32,
    @align(8) first_0 : i32,
    @align(4) unused_2 : i32,
};

struct EntryPointParams_std140_0
{
    @align(16) luma_0 : Plane_std140_0,
    @align(16) to_0 : RWRaster_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_luma_values_values_0 : array<f32>;

@binding(2) @group(0) var<storage, read_write> entryPointParams_to_values_values_0 : array<f32>;

fn PlaneShape_index_0( this_0 : PlaneShape_std140_0,  x_0 : i32,  y_0 : i32) -> i32
{
    return this_0.origin_0 + y_0 * this_0.pitch_0 + x_0;
}

fn from_lane_0( value_0 : f32,  lane_0 : i32,  width_2 : i32) -> f32
{
    var _S1 : u32 = (from_lane(((bitcast<u32>((value_0)))), u32((lane_0)), u32((width_2))));
    return (bitcast<f32>((_S1)));
}

fn from_right_0( value_1 : f32,  steps_0 : i32) -> f32
{
    var _S2 : i32 = (i32(local_place.x));
    var _S3 : f32 = from_lane_0(value_1, ((_S2 + steps_0) & (i32(31))), i32(32));
    return _S3;
}

fn sum_across_0( value_2 : f32) -> f32
{
    var _S4 : f32 = from_right_0(value_2, i32(1));
    var _S5 : f32 = value_2 + _S4;
    var _S6 : f32 = from_right_0(_S5, i32(2));
    var _S7 : f32 = _S5 + _S6;
    var _S8 : f32 = from_right_0(value_2, i32(4));
    return _S7 + _S8;
}

fn Values_operatorx5Bx5D_get_0( _S9 : Values_std140_0,  _S10 : i32) -> f32
{
    return entryPointParams_luma_values_values_0[_S10];
}

fn RWRaster_holds_0( _S11 : RWRaster_std140_0,  _S12 : i32,  _S13 : i32) -> bool
{
    return (all((vec2<u32>(u32(_S12), u32(_S13)) < vec2<u32>(u32(_S11.width_1), u32(_S11.height_1)))));
}

fn RWRaster_index_0( _S14 : RWRaster_std140_0,  _S15 : i32,  _S16 : i32) -> i32
{
    return _S14.first_0 + _S16 * _S14.width_1 + _S15;
}

fn RWRaster_put_0( _S17 : RWRaster_std140_0,  _S18 : i32,  _S19 : i32,  _S20 : f32)
{
    var _S21 : i32 = RWRaster_index_0((_S17), _S18, _S19);
    entryPointParams_to_values_values_0[_S21] = _S20;
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    join_lanes();
    var _S22 : i32 = (i32(local_place.x));
    var _S23 : i32 = (_S22 & (i32(31)));
    var _S24 : i32 = (i32(block_place.x));
    var _S25 : i32 = _S24 * i32(28) + _S23;
    var _S26 : i32 = (i32(block_place.y));
    var _S27 : i32 = i32(4) * _S26;
    var _S28 : i32 = (i32(local_place.x));
    var _S29 : i32 = (_S27 + ((_S28 >> (u32(5))))) * i32(12);
    var _S30 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S31 : i32 = PlaneShape_index_0((_S30.shape_0), min(_S25, entryPointParams_0.to_0.width_1) - i32(2), min(_S29, entryPointParams_0.to_0.height_1) - i32(2));
    var gradients_0 : array<vec2<f32>, i32(16)>;
    var _S32 : i32 = _S31 + i32(1);
    var _S33 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S34 : f32 = Values_operatorx5Bx5D_get_0((_S33.values_0), _S32);
    var _S35 : i32 = _S31 - i32(1);
    var _S36 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S37 : f32 = Values_operatorx5Bx5D_get_0((_S36.values_0), _S35);
    var _S38 : f32 = _S34 - _S37;
    var _S39 : i32 = _S31 + entryPointParams_0.luma_0.shape_0.pitch_0;
    var _S40 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S41 : f32 = Values_operatorx5Bx5D_get_0((_S40.values_0), _S39);
    var _S42 : i32 = _S31 + i32(-1) * entryPointParams_0.luma_0.shape_0.pitch_0;
    var _S43 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S44 : f32 = Values_operatorx5Bx5D_get_0((_S43.values_0), _S42);
    var _S45 : f32 = _S41 - _S44;
    gradients_0[i32(0)] = vec2<f32>(_S38, _S45);
    var _S46 : i32 = _S39 + i32(1);
    var _S47 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S48 : f32 = Values_operatorx5Bx5D_get_0((_S47.values_0), _S46);
    var _S49 : i32 = _S39 - i32(1);
    var _S50 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S51 : f32 = Values_operatorx5Bx5D_get_0((_S50.values_0), _S49);
    var _S52 : f32 = _S48 - _S51;
    var _S53 : i32 = _S31 + i32(2) * entryPointParams_0.luma_0.shape_0.pitch_0;
    var _S54 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S55 : f32 = Values_operatorx5Bx5D_get_0((_S54.values_0), _S53);
    var _S56 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S57 : f32 = Values_operatorx5Bx5D_get_0((_S56.values_0), _S31);
    var _S58 : f32 = _S55 - _S57;
    gradients_0[i32(1)] = vec2<f32>(_S52, _S58);
    var _S59 : i32 = _S53 + i32(1);
    var _S60 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S61 : f32 = Values_operatorx5Bx5D_get_0((_S60.values_0), _S59);
    var _S62 : i32 = _S53 - i32(1);
    var _S63 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S64 : f32 = Values_operatorx5Bx5D_get_0((_S63.values_0), _S62);
    var _S65 : f32 = _S61 - _S64;
    var _S66 : i32 = _S31 + i32(3) * entryPointParams_0.luma_0.shape_0.pitch_0;
    var _S67 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S68 : f32 = Values_operatorx5Bx5D_get_0((_S67.values_0), _S66);
    var _S69 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S70 : f32 = Values_operatorx5Bx5D_get_0((_S69.values_0), _S39);
    var _S71 : f32 = _S68 - _S70;
    gradients_0[i32(2)] = vec2<f32>(_S65, _S71);
    var _S72 : i32 = _S66 + i32(1);
    var _S73 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S74 : f32 = Values_operatorx5Bx5D_get_0((_S73.values_0), _S72);
    var _S75 : i32 = _S66 - i32(1);
    var _S76 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S77 : f32 = Values_operatorx5Bx5D_get_0((_S76.values_0), _S75);
    var _S78 : f32 = _S74 - _S77;
    var _S79 : i32 = _S31 + i32(4) * entryPointParams_0.luma_0.shape_0.pitch_0;
    var _S80 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S81 : f32 = Values_operatorx5Bx5D_get_0((_S80.values_0), _S79);
    var _S82 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S83 : f32 = Values_operatorx5Bx5D_get_0((_S82.values_0), _S53);
    var _S84 : f32 = _S81 - _S83;
    gradients_0[i32(3)] = vec2<f32>(_S78, _S84);
    var _S85 : i32 = _S79 + i32(1);
    var _S86 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S87 : f32 = Values_operatorx5Bx5D_get_0((_S86.values_0), _S85);
    var _S88 : i32 = _S79 - i32(1);
    var _S89 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S90 : f32 = Values_operatorx5Bx5D_get_0((_S89.values_0), _S88);
    var _S91 : f32 = _S87 - _S90;
    var _S92 : i32 = _S31 + i32(5) * entryPointParams_0.luma_0.shape_0.pitch_0;
    var _S93 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S94 : f32 = Values_operatorx5Bx5D_get_0((_S93.values_0), _S92);
    var _S95 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S96 : f32 = Values_operatorx5Bx5D_get_0((_S95.values_0), _S66);
    var _S97 : f32 = _S94 - _S96;
    gradients_0[i32(4)] = vec2<f32>(_S91, _S97);
    var _S98 : i32 = _S92 + i32(1);
    var _S99 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S100 : f32 = Values_operatorx5Bx5D_get_0((_S99.values_0), _S98);
    var _S101 : i32 = _S92 - i32(1);
    var _S102 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S103 : f32 = Values_operatorx5Bx5D_get_0((_S102.values_0), _S101);
    var _S104 : f32 = _S100 - _S103;
    var _S105 : i32 = _S31 + i32(6) * entryPointParams_0.luma_0.shape_0.pitch_0;
    var _S106 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S107 : f32 = Values_operatorx5Bx5D_get_0((_S106.values_0), _S105);
    var _S108 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S109 : f32 = Values_operatorx5Bx5D_get_0((_S108.values_0), _S79);
    gradients_0[i32(5)] = vec2<f32>(_S104, _S107 - _S109);
    var _S110 : i32 = _S105 + i32(1);
    var _S111 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S112 : f32 = Values_operatorx5Bx5D_get_0((_S111.values_0), _S110);
    var _S113 : i32 = _S105 - i32(1);
    var _S114 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S115 : f32 = Values_operatorx5Bx5D_get_0((_S114.values_0), _S113);
    var _S116 : f32 = _S112 - _S115;
    var _S117 : i32 = _S31 + i32(7) * entryPointParams_0.luma_0.shape_0.pitch_0;
    var _S118 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S119 : f32 = Values_operatorx5Bx5D_get_0((_S118.values_0), _S117);
    var _S120 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S121 : f32 = Values_operatorx5Bx5D_get_0((_S120.values_0), _S92);
    gradients_0[i32(6)] = vec2<f32>(_S116, _S119 - _S121);
    var _S122 : i32 = _S117 + i32(1);
    var _S123 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S124 : f32 = Values_operatorx5Bx5D_get_0((_S123.values_0), _S122);
    var _S125 : i32 = _S117 - i32(1);
    var _S126 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S127 : f32 = Values_operatorx5Bx5D_get_0((_S126.values_0), _S125);
    var _S128 : f32 = _S124 - _S127;
    var _S129 : i32 = _S31 + i32(8) * entryPointParams_0.luma_0.shape_0.pitch_0;
    var _S130 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S131 : f32 = Values_operatorx5Bx5D_get_0((_S130.values_0), _S129);
    var _S132 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S133 : f32 = Values_operatorx5Bx5D_get_0((_S132.values_0), _S105);
    gradients_0[i32(7)] = vec2<f32>(_S128, _S131 - _S133);
    var _S134 : i32 = _S129 + i32(1);
    var _S135 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S136 : f32 = Values_operatorx5Bx5D_get_0((_S135.values_0), _S134);
    var _S137 : i32 = _S129 - i32(1);
    var _S138 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S139 : f32 = Values_operatorx5Bx5D_get_0((_S138.values_0), _S137);
    var _S140 : f32 = _S136 - _S139;
    var _S141 : i32 = _S31 + i32(9) * entryPointParams_0.luma_0.shape_0.pitch_0;
    var _S142 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S143 : f32 = Values_operatorx5Bx5D_get_0((_S142.values_0), _S141);
    var _S144 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S145 : f32 = Values_operatorx5Bx5D_get_0((_S144.values_0), _S117);
    gradients_0[i32(8)] = vec2<f32>(_S140, _S143 - _S145);
    var _S146 : i32 = _S141 + i32(1);
    var _S147 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S148 : f32 = Values_operatorx5Bx5D_get_0((_S147.values_0), _S146);
    var _S149 : i32 = _S141 - i32(1);
    var _S150 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S151 : f32 = Values_operatorx5Bx5D_get_0((_S150.values_0), _S149);
    var _S152 : f32 = _S148 - _S151;
    var _S153 : i32 = _S31 + i32(10) * entryPointParams_0.luma_0.shape_0.pitch_0;
    var _S154 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S155 : f32 = Values_operatorx5Bx5D_get_0((_S154.values_0), _S153);
    var _S156 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S157 : f32 = Values_operatorx5Bx5D_get_0((_S156.values_0), _S129);
    gradients_0[i32(9)] = vec2<f32>(_S152, _S155 - _S157);
    var _S158 : i32 = _S153 + i32(1);
    var _S159 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S160 : f32 = Values_operatorx5Bx5D_get_0((_S159.values_0), _S158);
    var _S161 : i32 = _S153 - i32(1);
    var _S162 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S163 : f32 = Values_operatorx5Bx5D_get_0((_S162.values_0), _S161);
    var _S164 : f32 = _S160 - _S163;
    var _S165 : i32 = _S31 + i32(11) * entryPointParams_0.luma_0.shape_0.pitch_0;
    var _S166 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S167 : f32 = Values_operatorx5Bx5D_get_0((_S166.values_0), _S165);
    var _S168 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S169 : f32 = Values_operatorx5Bx5D_get_0((_S168.values_0), _S141);
    gradients_0[i32(10)] = vec2<f32>(_S164, _S167 - _S169);
    var _S170 : i32 = _S165 + i32(1);
    var _S171 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S172 : f32 = Values_operatorx5Bx5D_get_0((_S171.values_0), _S170);
    var _S173 : i32 = _S165 - i32(1);
    var _S174 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S175 : f32 = Values_operatorx5Bx5D_get_0((_S174.values_0), _S173);
    var _S176 : f32 = _S172 - _S175;
    var _S177 : i32 = _S31 + i32(12) * entryPointParams_0.luma_0.shape_0.pitch_0;
    var _S178 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S179 : f32 = Values_operatorx5Bx5D_get_0((_S178.values_0), _S177);
    var _S180 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S181 : f32 = Values_operatorx5Bx5D_get_0((_S180.values_0), _S153);
    gradients_0[i32(11)] = vec2<f32>(_S176, _S179 - _S181);
    var _S182 : i32 = _S177 + i32(1);
    var _S183 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S184 : f32 = Values_operatorx5Bx5D_get_0((_S183.values_0), _S182);
    var _S185 : i32 = _S177 - i32(1);
    var _S186 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S187 : f32 = Values_operatorx5Bx5D_get_0((_S186.values_0), _S185);
    var _S188 : f32 = _S184 - _S187;
    var _S189 : i32 = _S31 + i32(13) * entryPointParams_0.luma_0.shape_0.pitch_0;
    var _S190 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S191 : f32 = Values_operatorx5Bx5D_get_0((_S190.values_0), _S189);
    var _S192 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S193 : f32 = Values_operatorx5Bx5D_get_0((_S192.values_0), _S165);
    gradients_0[i32(12)] = vec2<f32>(_S188, _S191 - _S193);
    var _S194 : i32 = _S189 + i32(1);
    var _S195 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S196 : f32 = Values_operatorx5Bx5D_get_0((_S195.values_0), _S194);
    var _S197 : i32 = _S189 - i32(1);
    var _S198 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S199 : f32 = Values_operatorx5Bx5D_get_0((_S198.values_0), _S197);
    var _S200 : f32 = _S196 - _S199;
    var _S201 : i32 = _S31 + i32(14) * entryPointParams_0.luma_0.shape_0.pitch_0;
    var _S202 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S203 : f32 = Values_operatorx5Bx5D_get_0((_S202.values_0), _S201);
    var _S204 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S205 : f32 = Values_operatorx5Bx5D_get_0((_S204.values_0), _S177);
    gradients_0[i32(13)] = vec2<f32>(_S200, _S203 - _S205);
    var _S206 : i32 = _S201 + i32(1);
    var _S207 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S208 : f32 = Values_operatorx5Bx5D_get_0((_S207.values_0), _S206);
    var _S209 : i32 = _S201 - i32(1);
    var _S210 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S211 : f32 = Values_operatorx5Bx5D_get_0((_S210.values_0), _S209);
    var _S212 : f32 = _S208 - _S211;
    var _S213 : i32 = _S31 + i32(15) * entryPointParams_0.luma_0.shape_0.pitch_0;
    var _S214 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S215 : f32 = Values_operatorx5Bx5D_get_0((_S214.values_0), _S213);
    var _S216 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S217 : f32 = Values_operatorx5Bx5D_get_0((_S216.values_0), _S189);
    gradients_0[i32(14)] = vec2<f32>(_S212, _S215 - _S217);
    var _S218 : i32 = _S213 + i32(1);
    var _S219 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S220 : f32 = Values_operatorx5Bx5D_get_0((_S219.values_0), _S218);
    var _S221 : i32 = _S213 - i32(1);
    var _S222 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S223 : f32 = Values_operatorx5Bx5D_get_0((_S222.values_0), _S221);
    var _S224 : f32 = _S220 - _S223;
    var _S225 : i32 = _S31 + i32(16) * entryPointParams_0.luma_0.shape_0.pitch_0;
    var _S226 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S227 : f32 = Values_operatorx5Bx5D_get_0((_S226.values_0), _S225);
    var _S228 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S229 : f32 = Values_operatorx5Bx5D_get_0((_S228.values_0), _S201);
    gradients_0[i32(15)] = vec2<f32>(_S224, _S227 - _S229);
    var xy_0 : f32 = fma(_S91, _S97, fma(_S78, _S84, fma(_S65, _S71, fma(_S52, _S58, fma(_S38, _S45, 0.0f)))));
    var yy_0 : f32 = fma(_S97, _S97, fma(_S84, _S84, fma(_S71, _S71, fma(_S58, _S58, fma(_S45, _S45, 0.0f)))));
    var xx_0 : f32 = sum_across_0(fma(_S91, _S91, fma(_S78, _S78, fma(_S65, _S65, fma(_S52, _S52, fma(_S38, _S38, 0.0f))))));
    var _S230 : f32 = sum_across_0(xy_0);
    var xy_1 : f32 = 2.0f * _S230;
    var yy_1 : f32 = sum_across_0(yy_0);
    var _S231 : f32 = xx_0 - yy_1;
    var _S232 : f32 = (xx_0 + yy_1 - sqrt(fma(_S231, _S231, xy_1 * xy_1))) * 0.00499999988824129f;
    var _S233 : bool = _S23 < i32(28);
    var _S234 : bool;
    if(_S233)
    {
        var _S235 : RWRaster_std140_0 = entryPointParams_0.to_0;
        var _S236 : bool = RWRaster_holds_0((_S235), _S25, _S29);
        _S234 = _S236;
    }
    else
    {
        _S234 = false;
    }
    if(_S234)
    {
        var _S237 : RWRaster_std140_0 = entryPointParams_0.to_0;
        RWRaster_put_0((_S237), _S25, _S29, _S232);
    }
    var _S238 : f32 = gradients_0[i32(1)].x;
    var _S239 : f32 = gradients_0[i32(1)].y;
    var _S240 : f32 = gradients_0[i32(2)].x;
    var _S241 : f32 = gradients_0[i32(2)].y;
    var _S242 : f32 = gradients_0[i32(3)].x;
    var _S243 : f32 = gradients_0[i32(3)].y;
    var _S244 : f32 = gradients_0[i32(4)].x;
    var _S245 : f32 = gradients_0[i32(4)].y;
    var _S246 : f32 = gradients_0[i32(5)].x;
    var _S247 : f32 = gradients_0[i32(5)].y;
    var xy_2 : f32 = fma(_S246, _S247, fma(_S244, _S245, fma(_S242, _S243, fma(_S240, _S241, fma(_S238, _S239, 0.0f)))));
    var yy_2 : f32 = fma(_S247, _S247, fma(_S245, _S245, fma(_S243, _S243, fma(_S241, _S241, fma(_S239, _S239, 0.0f)))));
    var xx_1 : f32 = sum_across_0(fma(_S246, _S246, fma(_S244, _S244, fma(_S242, _S242, fma(_S240, _S240, fma(_S238, _S238, 0.0f))))));
    var _S248 : f32 = sum_across_0(xy_2);
    var xy_3 : f32 = 2.0f * _S248;
    var yy_3 : f32 = sum_across_0(yy_2);
    var _S249 : f32 = xx_1 - yy_3;
    var _S250 : f32 = (xx_1 + yy_3 - sqrt(fma(_S249, _S249, xy_3 * xy_3))) * 0.00499999988824129f;
    if(_S233)
    {
        var _S251 : i32 = _S29 + i32(1);
        var _S252 : RWRaster_std140_0 = entryPointParams_0.to_0;
        var _S253 : bool = RWRaster_holds_0((_S252), _S25, _S251);
        _S234 = _S253;
    }
    else
    {
        _S234 = false;
    }
    if(_S234)
    {
        var _S254 : i32 = _S29 + i32(1);
        var _S255 : RWRaster_std140_0 = entryPointParams_0.to_0;
        RWRaster_put_0((_S255), _S25, _S254, _S250);
    }
    var _S256 : f32 = gradients_0[i32(2)].x;
    var _S257 : f32 = gradients_0[i32(2)].y;
    var _S258 : f32 = gradients_0[i32(3)].x;
    var _S259 : f32 = gradients_0[i32(3)].y;
    var _S260 : f32 = gradients_0[i32(4)].x;
    var _S261 : f32 = gradients_0[i32(4)].y;
    var _S262 : f32 = gradients_0[i32(5)].x;
    var _S263 : f32 = gradients_0[i32(5)].y;
    var _S264 : f32 = gradients_0[i32(6)].x;
    var _S265 : f32 = gradients_0[i32(6)].y;
    var xy_4 : f32 = fma(_S264, _S265, fma(_S262, _S263, fma(_S260, _S261, fma(_S258, _S259, fma(_S256, _S257, 0.0f)))));
    var yy_4 : f32 = fma(_S265, _S265, fma(_S263, _S263, fma(_S261, _S261, fma(_S259, _S259, fma(_S257, _S257, 0.0f)))));
    var xx_2 : f32 = sum_across_0(fma(_S264, _S264, fma(_S262, _S262, fma(_S260, _S260, fma(_S258, _S258, fma(_S256, _S256, 0.0f))))));
    var _S266 : f32 = sum_across_0(xy_4);
    var xy_5 : f32 = 2.0f * _S266;
    var yy_5 : f32 = sum_across_0(yy_4);
    var _S267 : f32 = xx_2 - yy_5;
    var _S268 : f32 = (xx_2 + yy_5 - sqrt(fma(_S267, _S267, xy_5 * xy_5))) * 0.00499999988824129f;
    if(_S233)
    {
        var _S269 : i32 = _S29 + i32(2);
        var _S270 : RWRaster_std140_0 = entryPointParams_0.to_0;
        var _S271 : bool = RWRaster_holds_0((_S270), _S25, _S269);
        _S234 = _S271;
    }
    else
    {
        _S234 = false;
    }
    if(_S234)
    {
        var _S272 : i32 = _S29 + i32(2);
        var _S273 : RWRaster_std140_0 = entryPointParams_0.to_0;
        RWRaster_put_0((_S273), _S25, _S272, _S268);
    }
    var _S274 : f32 = gradients_0[i32(3)].x;
    var _S275 : f32 = gradients_0[i32(3)].y;
    var _S276 : f32 = gradients_0[i32(4)].x;
    var _S277 : f32 = gradients_0[i32(4)].y;
    var _S278 : f32 = gradients_0[i32(5)].x;
    var _S279 : f32 = gradients_0[i32(5)].y;
    var _S280 : f32 = gradients_0[i32(6)].x;
    var _S281 : f32 = gradients_0[i32(6)].y;
    var _S282 : f32 = gradients_0[i32(7)].x;
    var _S283 : f32 = gradients_0[i32(7)].y;
    var xy_6 : f32 = fma(_S282, _S283, fma(_S280, _S281, fma(_S278, _S279, fma(_S276, _S277, fma(_S274, _S275, 0.0f)))));
    var yy_6 : f32 = fma(_S283, _S283, fma(_S281, _S281, fma(_S279, _S279, fma(_S277, _S277, fma(_S275, _S275, 0.0f)))));
    var xx_3 : f32 = sum_across_0(fma(_S282, _S282, fma(_S280, _S280, fma(_S278, _S278, fma(_S276, _S276, fma(_S274, _S274, 0.0f))))));
    var _S284 : f32 = sum_across_0(xy_6);
    var xy_7 : f32 = 2.0f * _S284;
    var yy_7 : f32 = sum_across_0(yy_6);
    var _S285 : f32 = xx_3 - yy_7;
    var _S286 : f32 = (xx_3 + yy_7 - sqrt(fma(_S285, _S285, xy_7 * xy_7))) * 0.00499999988824129f;
    if(_S233)
    {
        var _S287 : i32 = _S29 + i32(3);
        var _S288 : RWRaster_std140_0 = entryPointParams_0.to_0;
        var _S289 : bool = RWRaster_holds_0((_S288), _S25, _S287);
        _S234 = _S289;
    }
    else
    {
        _S234 = false;
    }
    if(_S234)
    {
        var _S290 : i32 = _S29 + i32(3);
        var _S291 : RWRaster_std140_0 = entryPointParams_0.to_0;
        RWRaster_put_0((_S291), _S25, _S290, _S286);
    }
    var _S292 : f32 = gradients_0[i32(4)].x;
    var _S293 : f32 = gradients_0[i32(4)].y;
    var _S294 : f32 = gradients_0[i32(5)].x;
    var _S295 : f32 = gradients_0[i32(5)].y;
    var _S296 : f32 = gradients_0[i32(6)].x;
    var _S297 : f32 = gradients_0[i32(6)].y;
    var _S298 : f32 = gradients_0[i32(7)].x;
    var _S299 : f32 = gradients_0[i32(7)].y;
    var _S300 : f32 = gradients_0[i32(8)].x;
    var _S301 : f32 = gradients_0[i32(8)].y;
    var xy_8 : f32 = fma(_S300, _S301, fma(_S298, _S299, fma(_S296, _S297, fma(_S294, _S295, fma(_S292, _S293, 0.0f)))));
    var yy_8 : f32 = fma(_S301, _S301, fma(_S299, _S299, fma(_S297, _S297, fma(_S295, _S295, fma(_S293, _S293, 0.0f)))));
    var xx_4 : f32 = sum_across_0(fma(_S300, _S300, fma(_S298, _S298, fma(_S296, _S296, fma(_S294, _S294, fma(_S292, _S292, 0.0f))))));
    var _S302 : f32 = sum_across_0(xy_8);
    var xy_9 : f32 = 2.0f * _S302;
    var yy_9 : f32 = sum_across_0(yy_8);
    var _S303 : f32 = xx_4 - yy_9;
    var _S304 : f32 = (xx_4 + yy_9 - sqrt(fma(_S303, _S303, xy_9 * xy_9))) * 0.00499999988824129f;
    if(_S233)
    {
        var _S305 : i32 = _S29 + i32(4);
        var _S306 : RWRaster_std140_0 = entryPointParams_0.to_0;
        var _S307 : bool = RWRaster_holds_0((_S306), _S25, _S305);
        _S234 = _S307;
    }
    else
    {
        _S234 = false;
    }
    if(_S234)
    {
        var _S308 : i32 = _S29 + i32(4);
        var _S309 : RWRaster_std140_0 = entryPointParams_0.to_0;
        RWRaster_put_0((_S309), _S25, _S308, _S304);
    }
    var _S310 : f32 = gradients_0[i32(5)].x;
    var _S311 : f32 = gradients_0[i32(5)].y;
    var _S312 : f32 = gradients_0[i32(6)].x;
    var _S313 : f32 = gradients_0[i32(6)].y;
    var _S314 : f32 = gradients_0[i32(7)].x;
    var _S315 : f32 = gradients_0[i32(7)].y;
    var _S316 : f32 = gradients_0[i32(8)].x;
    var _S317 : f32 = gradients_0[i32(8)].y;
    var _S318 : f32 = gradients_0[i32(9)].x;
    var _S319 : f32 = gradients_0[i32(9)].y;
    var xy_10 : f32 = fma(_S318, _S319, fma(_S316, _S317, fma(_S314, _S315, fma(_S312, _S313, fma(_S310, _S311, 0.0f)))));
    var yy_10 : f32 = fma(_S319, _S319, fma(_S317, _S317, fma(_S315, _S315, fma(_S313, _S313, fma(_S311, _S311, 0.0f)))));
    var xx_5 : f32 = sum_across_0(fma(_S318, _S318, fma(_S316, _S316, fma(_S314, _S314, fma(_S312, _S312, fma(_S310, _S310, 0.0f))))));
    var _S320 : f32 = sum_across_0(xy_10);
    var xy_11 : f32 = 2.0f * _S320;
    var yy_11 : f32 = sum_across_0(yy_10);
    var _S321 : f32 = xx_5 - yy_11;
    var _S322 : f32 = (xx_5 + yy_11 - sqrt(fma(_S321, _S321, xy_11 * xy_11))) * 0.00499999988824129f;
    if(_S233)
    {
        var _S323 : i32 = _S29 + i32(5);
        var _S324 : RWRaster_std140_0 = entryPointParams_0.to_0;
        var _S325 : bool = RWRaster_holds_0((_S324), _S25, _S323);
        _S234 = _S325;
    }
    else
    {
        _S234 = false;
    }
    if(_S234)
    {
        var _S326 : i32 = _S29 + i32(5);
        var _S327 : RWRaster_std140_0 = entryPointParams_0.to_0;
        RWRaster_put_0((_S327), _S25, _S326, _S322);
    }
    var _S328 : f32 = gradients_0[i32(6)].x;
    var _S329 : f32 = gradients_0[i32(6)].y;
    var _S330 : f32 = gradients_0[i32(7)].x;
    var _S331 : f32 = gradients_0[i32(7)].y;
    var _S332 : f32 = gradients_0[i32(8)].x;
    var _S333 : f32 = gradients_0[i32(8)].y;
    var _S334 : f32 = gradients_0[i32(9)].x;
    var _S335 : f32 = gradients_0[i32(9)].y;
    var _S336 : f32 = gradients_0[i32(10)].x;
    var _S337 : f32 = gradients_0[i32(10)].y;
    var xy_12 : f32 = fma(_S336, _S337, fma(_S334, _S335, fma(_S332, _S333, fma(_S330, _S331, fma(_S328, _S329, 0.0f)))));
    var yy_12 : f32 = fma(_S337, _S337, fma(_S335, _S335, fma(_S333, _S333, fma(_S331, _S331, fma(_S329, _S329, 0.0f)))));
    var xx_6 : f32 = sum_across_0(fma(_S336, _S336, fma(_S334, _S334, fma(_S332, _S332, fma(_S330, _S330, fma(_S328, _S328, 0.0f))))));
    var _S338 : f32 = sum_across_0(xy_12);
    var xy_13 : f32 = 2.0f * _S338;
    var yy_13 : f32 = sum_across_0(yy_12);
    var _S339 : f32 = xx_6 - yy_13;
    var _S340 : f32 = (xx_6 + yy_13 - sqrt(fma(_S339, _S339, xy_13 * xy_13))) * 0.00499999988824129f;
    if(_S233)
    {
        var _S341 : i32 = _S29 + i32(6);
        var _S342 : RWRaster_std140_0 = entryPointParams_0.to_0;
        var _S343 : bool = RWRaster_holds_0((_S342), _S25, _S341);
        _S234 = _S343;
    }
    else
    {
        _S234 = false;
    }
    if(_S234)
    {
        var _S344 : i32 = _S29 + i32(6);
        var _S345 : RWRaster_std140_0 = entryPointParams_0.to_0;
        RWRaster_put_0((_S345), _S25, _S344, _S340);
    }
    var _S346 : f32 = gradients_0[i32(7)].x;
    var _S347 : f32 = gradients_0[i32(7)].y;
    var _S348 : f32 = gradients_0[i32(8)].x;
    var _S349 : f32 = gradients_0[i32(8)].y;
    var _S350 : f32 = gradients_0[i32(9)].x;
    var _S351 : f32 = gradients_0[i32(9)].y;
    var _S352 : f32 = gradients_0[i32(10)].x;
    var _S353 : f32 = gradients_0[i32(10)].y;
    var _S354 : f32 = gradients_0[i32(11)].x;
    var _S355 : f32 = gradients_0[i32(11)].y;
    var xy_14 : f32 = fma(_S354, _S355, fma(_S352, _S353, fma(_S350, _S351, fma(_S348, _S349, fma(_S346, _S347, 0.0f)))));
    var yy_14 : f32 = fma(_S355, _S355, fma(_S353, _S353, fma(_S351, _S351, fma(_S349, _S349, fma(_S347, _S347, 0.0f)))));
    var xx_7 : f32 = sum_across_0(fma(_S354, _S354, fma(_S352, _S352, fma(_S350, _S350, fma(_S348, _S348, fma(_S346, _S346, 0.0f))))));
    var _S356 : f32 = sum_across_0(xy_14);
    var xy_15 : f32 = 2.0f * _S356;
    var yy_15 : f32 = sum_across_0(yy_14);
    var _S357 : f32 = xx_7 - yy_15;
    var _S358 : f32 = (xx_7 + yy_15 - sqrt(fma(_S357, _S357, xy_15 * xy_15))) * 0.00499999988824129f;
    if(_S233)
    {
        var _S359 : i32 = _S29 + i32(7);
        var _S360 : RWRaster_std140_0 = entryPointParams_0.to_0;
        var _S361 : bool = RWRaster_holds_0((_S360), _S25, _S359);
        _S234 = _S361;
    }
    else
    {
        _S234 = false;
    }
    if(_S234)
    {
        var _S362 : i32 = _S29 + i32(7);
        var _S363 : RWRaster_std140_0 = entryPointParams_0.to_0;
        RWRaster_put_0((_S363), _S25, _S362, _S358);
    }
    var _S364 : f32 = gradients_0[i32(8)].x;
    var _S365 : f32 = gradients_0[i32(8)].y;
    var _S366 : f32 = gradients_0[i32(9)].x;
    var _S367 : f32 = gradients_0[i32(9)].y;
    var _S368 : f32 = gradients_0[i32(10)].x;
    var _S369 : f32 = gradients_0[i32(10)].y;
    var _S370 : f32 = gradients_0[i32(11)].x;
    var _S371 : f32 = gradients_0[i32(11)].y;
    var _S372 : f32 = gradients_0[i32(12)].x;
    var _S373 : f32 = gradients_0[i32(12)].y;
    var xy_16 : f32 = fma(_S372, _S373, fma(_S370, _S371, fma(_S368, _S369, fma(_S366, _S367, fma(_S364, _S365, 0.0f)))));
    var yy_16 : f32 = fma(_S373, _S373, fma(_S371, _S371, fma(_S369, _S369, fma(_S367, _S367, fma(_S365, _S365, 0.0f)))));
    var xx_8 : f32 = sum_across_0(fma(_S372, _S372, fma(_S370, _S370, fma(_S368, _S368, fma(_S366, _S366, fma(_S364, _S364, 0.0f))))));
    var _S374 : f32 = sum_across_0(xy_16);
    var xy_17 : f32 = 2.0f * _S374;
    var yy_17 : f32 = sum_across_0(yy_16);
    var _S375 : f32 = xx_8 - yy_17;
    var _S376 : f32 = (xx_8 + yy_17 - sqrt(fma(_S375, _S375, xy_17 * xy_17))) * 0.00499999988824129f;
    if(_S233)
    {
        var _S377 : i32 = _S29 + i32(8);
        var _S378 : RWRaster_std140_0 = entryPointParams_0.to_0;
        var _S379 : bool = RWRaster_holds_0((_S378), _S25, _S377);
        _S234 = _S379;
    }
    else
    {
        _S234 = false;
    }
    if(_S234)
    {
        var _S380 : i32 = _S29 + i32(8);
        var _S381 : RWRaster_std140_0 = entryPointParams_0.to_0;
        RWRaster_put_0((_S381), _S25, _S380, _S376);
    }
    var _S382 : f32 = gradients_0[i32(9)].x;
    var _S383 : f32 = gradients_0[i32(9)].y;
    var _S384 : f32 = gradients_0[i32(10)].x;
    var _S385 : f32 = gradients_0[i32(10)].y;
    var _S386 : f32 = gradients_0[i32(11)].x;
    var _S387 : f32 = gradients_0[i32(11)].y;
    var _S388 : f32 = gradients_0[i32(12)].x;
    var _S389 : f32 = gradients_0[i32(12)].y;
    var _S390 : f32 = gradients_0[i32(13)].x;
    var _S391 : f32 = gradients_0[i32(13)].y;
    var xy_18 : f32 = fma(_S390, _S391, fma(_S388, _S389, fma(_S386, _S387, fma(_S384, _S385, fma(_S382, _S383, 0.0f)))));
    var yy_18 : f32 = fma(_S391, _S391, fma(_S389, _S389, fma(_S387, _S387, fma(_S385, _S385, fma(_S383, _S383, 0.0f)))));
    var xx_9 : f32 = sum_across_0(fma(_S390, _S390, fma(_S388, _S388, fma(_S386, _S386, fma(_S384, _S384, fma(_S382, _S382, 0.0f))))));
    var _S392 : f32 = sum_across_0(xy_18);
    var xy_19 : f32 = 2.0f * _S392;
    var yy_19 : f32 = sum_across_0(yy_18);
    var _S393 : f32 = xx_9 - yy_19;
    var _S394 : f32 = (xx_9 + yy_19 - sqrt(fma(_S393, _S393, xy_19 * xy_19))) * 0.00499999988824129f;
    if(_S233)
    {
        var _S395 : i32 = _S29 + i32(9);
        var _S396 : RWRaster_std140_0 = entryPointParams_0.to_0;
        var _S397 : bool = RWRaster_holds_0((_S396), _S25, _S395);
        _S234 = _S397;
    }
    else
    {
        _S234 = false;
    }
    if(_S234)
    {
        var _S398 : i32 = _S29 + i32(9);
        var _S399 : RWRaster_std140_0 = entryPointParams_0.to_0;
        RWRaster_put_0((_S399), _S25, _S398, _S394);
    }
    var _S400 : f32 = gradients_0[i32(10)].x;
    var _S401 : f32 = gradients_0[i32(10)].y;
    var _S402 : f32 = gradients_0[i32(11)].x;
    var _S403 : f32 = gradients_0[i32(11)].y;
    var _S404 : f32 = gradients_0[i32(12)].x;
    var _S405 : f32 = gradients_0[i32(12)].y;
    var _S406 : f32 = gradients_0[i32(13)].x;
    var _S407 : f32 = gradients_0[i32(13)].y;
    var _S408 : f32 = gradients_0[i32(14)].x;
    var _S409 : f32 = gradients_0[i32(14)].y;
    var xy_20 : f32 = fma(_S408, _S409, fma(_S406, _S407, fma(_S404, _S405, fma(_S402, _S403, fma(_S400, _S401, 0.0f)))));
    var yy_20 : f32 = fma(_S409, _S409, fma(_S407, _S407, fma(_S405, _S405, fma(_S403, _S403, fma(_S401, _S401, 0.0f)))));
    var xx_10 : f32 = sum_across_0(fma(_S408, _S408, fma(_S406, _S406, fma(_S404, _S404, fma(_S402, _S402, fma(_S400, _S400, 0.0f))))));
    var _S410 : f32 = sum_across_0(xy_20);
    var xy_21 : f32 = 2.0f * _S410;
    var yy_21 : f32 = sum_across_0(yy_20);
    var _S411 : f32 = xx_10 - yy_21;
    var _S412 : f32 = (xx_10 + yy_21 - sqrt(fma(_S411, _S411, xy_21 * xy_21))) * 0.00499999988824129f;
    if(_S233)
    {
        var _S413 : i32 = _S29 + i32(10);
        var _S414 : RWRaster_std140_0 = entryPointParams_0.to_0;
        var _S415 : bool = RWRaster_holds_0((_S414), _S25, _S413);
        _S234 = _S415;
    }
    else
    {
        _S234 = false;
    }
    if(_S234)
    {
        var _S416 : i32 = _S29 + i32(10);
        var _S417 : RWRaster_std140_0 = entryPointParams_0.to_0;
        RWRaster_put_0((_S417), _S25, _S416, _S412);
    }
    var _S418 : f32 = gradients_0[i32(11)].x;
    var _S419 : f32 = gradients_0[i32(11)].y;
    var _S420 : f32 = gradients_0[i32(12)].x;
    var _S421 : f32 = gradients_0[i32(12)].y;
    var _S422 : f32 = gradients_0[i32(13)].x;
    var _S423 : f32 = gradients_0[i32(13)].y;
    var _S424 : f32 = gradients_0[i32(14)].x;
    var _S425 : f32 = gradients_0[i32(14)].y;
    var _S426 : f32 = gradients_0[i32(15)].x;
    var _S427 : f32 = gradients_0[i32(15)].y;
    var xy_22 : f32 = fma(_S426, _S427, fma(_S424, _S425, fma(_S422, _S423, fma(_S420, _S421, fma(_S418, _S419, 0.0f)))));
    var yy_22 : f32 = fma(_S427, _S427, fma(_S425, _S425, fma(_S423, _S423, fma(_S421, _S421, fma(_S419, _S419, 0.0f)))));
    var xx_11 : f32 = sum_across_0(fma(_S426, _S426, fma(_S424, _S424, fma(_S422, _S422, fma(_S420, _S420, fma(_S418, _S418, 0.0f))))));
    var _S428 : f32 = sum_across_0(xy_22);
    var xy_23 : f32 = 2.0f * _S428;
    var yy_23 : f32 = sum_across_0(yy_22);
    var _S429 : f32 = xx_11 - yy_23;
    var _S430 : f32 = (xx_11 + yy_23 - sqrt(fma(_S429, _S429, xy_23 * xy_23))) * 0.00499999988824129f;
    if(_S233)
    {
        var _S431 : i32 = _S29 + i32(11);
        var _S432 : RWRaster_std140_0 = entryPointParams_0.to_0;
        var _S433 : bool = RWRaster_holds_0((_S432), _S25, _S431);
        _S234 = _S433;
    }
    else
    {
        _S234 = false;
    }
    if(_S234)
    {
        var _S434 : i32 = _S29 + i32(11);
        var _S435 : RWRaster_std140_0 = entryPointParams_0.to_0;
        RWRaster_put_0((_S435), _S25, _S434, _S430);
    }
    return;
}
